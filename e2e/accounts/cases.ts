/** What belongs to the person whose things nobody else may touch. */
export interface Owned {
  userId: string;
  conversationId: string;
  /** A conversation whose answer waits for the approval `questionId`. */
  waitingId: string;
  questionId: string;
  answerId: string;
  viewId: string;
  oauthState: string;
}

/** `ok` is a result, and `listens` a subscription that stays open. The rest are error codes. */
type Outcome = "ok" | "listens" | "not-found" | "forbidden" | "invalid";

/** Every socket method, called with the owner's ids, and how that ends for someone else. */
export function methodCases(owned: Owned): Record<string, [Outcome, object]> {
  const { userId, conversationId, waitingId, questionId, answerId, viewId } = owned;
  const id = conversationId;
  const server = "fixture";
  const text = { type: "text", text: "Hello" };
  const sampling = { maxTokens: 1, messages: [{ role: "user", content: text }] };
  return {
    "conversations.list": ["ok", { search: "private" }],
    "conversations.changes": ["listens", {}],
    "conversation.get": ["ok", { id }],
    "conversation.watch": ["listens", { id: waitingId }],
    "conversation.older": ["ok", { id, before: answerId }],
    "conversation.rename": ["ok", { id: waitingId, title: "Mine now" }],
    "conversation.delete": ["ok", { id: waitingId }],
    "call.result": ["ok", { id: viewId }],
    "turn.start": [
      "not-found",
      { conversationId, answerId: "a", message: { id: "m", parts: [text] } },
    ],
    "turn.retry": ["not-found", { conversationId, answerId }],
    "turn.stop": ["ok", { conversationId: waitingId }],
    "app.open": ["not-found", { conversationId, server, tool: "show", input: {} }],
    "app.message": ["not-found", { viewId, content: [text] }],
    "question.answer": ["ok", { id: questionId, answer: "allow" }],

    "views.likely": ["ok", {}],
    "views.watch": ["listens", { conversationId }],
    "view.open": ["not-found", { viewId, maxAgeMs: 0 }],
    "view.request": ["not-found", { viewId, method: "tools/call", params: { name: "show" } }],
    "view.watchLists": ["not-found", { viewId }],
    "view.consent": ["not-found", { viewId, permissions: ["camera"], granted: false }],
    "view.saveState": ["not-found", { viewId, state: null }],
    "view.saveContext": ["not-found", { viewId, context: {} }],
    "view.saveHeight": ["not-found", { viewId, height: 1 }],
    "view.saveFailure": ["not-found", { viewId, cause: "script" }],
    "view.lastTyped": ["not-found", { viewId }],
    "view.offer": ["not-found", { viewId, tools: [] }],
    "view.sample": ["not-found", { viewId, request: sampling }],
    "view.audit": ["not-found", { viewId, method: "ui/message", outcome: "allowed" }],
    "view.told": ["not-found", { viewId }],

    "servers.watch": ["listens", { details: true }],
    "servers.revoke": ["ok", { server, tool: "granted" }],
    "servers.switch": ["ok", { server, tool: "change", on: false }],
    "servers.signIn": ["invalid", { server }],
    "servers.signOut": ["ok", { server }],
    "servers.reconnect": ["ok", { server }],
    "prompts.get": ["ok", { server, name: "greet", arguments: {} }],

    "servers.add": ["forbidden", { name: "added", url: "https://example.invalid" }],
    "servers.remove": ["forbidden", { server }],
    "people.list": ["forbidden", {}],
    "people.invite": ["forbidden", { email: "friend@example.com", isAdmin: true }],
    "people.reset": ["forbidden", { id: userId }],
    "people.setAdmin": ["forbidden", { id: userId, isAdmin: true }],
    "people.remove": ["forbidden", { id: userId }],
  };
}

interface RouteCase {
  path?: string;
  body?: object;
  /** The status for someone else who is signed in, and for nobody. */
  statuses: [number, number];
}

/** Every route, likewise. Signing out comes last. */
export function routeCases(owned: Owned): Record<string, RouteCase> {
  const { userId, conversationId, oauthState } = owned;
  const password = "not the owner's password";
  const body = {
    id: userId,
    userId,
    token: userId,
    name: "A",
    email: "owner@example.com",
    password,
  };
  return {
    "GET /api/conversations/:id{[\\w-]+}/:file{export\\.(?:json|md)}": {
      path: `/api/conversations/${conversationId}/export.json`,
      statuses: [404, 401],
    },
    "GET /api/oauth/callback": {
      path: `/api/oauth/callback?code=a&state=${oauthState}`,
      statuses: [400, 401],
    },
    "GET /api/oauth/client.json": { statuses: [200, 200] },
    "POST /api/account/sign-in": { body, statuses: [403, 403] },
    "POST /api/account/setup": { body, statuses: [403, 403] },
    "POST /api/account/link": { body, statuses: [403, 403] },
    "POST /api/account/redeem": { body, statuses: [403, 403] },
    "POST /api/account/oidc": { body, statuses: [503, 503] },
    "GET /api/auth/callback/oidc": {
      path: `/api/auth/callback/oidc?code=a&state=${oauthState}`,
      statuses: [302, 302],
    },
    "GET /api/account/session": { statuses: [200, 401] },
    "POST /api/account/password": {
      body: { ...body, currentPassword: password, newPassword: password },
      statuses: [403, 401],
    },
    "POST /api/account/sign-out": { body, statuses: [200, 401] },
  };
}
