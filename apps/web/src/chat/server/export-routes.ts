import { create as contentDisposition } from "content-disposition";
import { Hono } from "hono";
import type { User } from "../../live/method.ts";
import type { ChatStore } from "./chat-store.ts";
import { conversationMarkdown } from "./conversation-markdown.ts";

export function exportRoutes(store: ChatStore): Hono<{ Variables: { user: User } }> {
  const routes = new Hono<{ Variables: { user: User } }>();
  return routes.get("/conversations/:id{[\\w-]+}/:file{export\\.(?:json|md)}", async (c) => {
    const userId = c.var.user.id;
    const conversation = await store.conversations.get(userId, c.req.param("id"));
    if (!conversation) return c.text("There is no such conversation.", 404);
    const { id, title, updatedAt } = conversation;
    const messages = await store.messages.read(userId, id);
    const calls = await store.calls.whole(userId, id);

    const isJson = c.req.param("file").endsWith(".json");
    const name = title.replace(/[\\/:*?"<>|]/g, " ").trim() || "conversation";
    c.header("Content-Disposition", contentDisposition(`${name}.${isJson ? "json" : "md"}`));
    if (isJson) return c.json({ id, title, updatedAt: new Date(updatedAt), messages, calls });
    c.header("Content-Type", "text/markdown; charset=utf-8");
    return c.body(conversationMarkdown(title, messages, calls));
  });
}
