import { REFUSED, type ViewHost } from "@casement/bridge/host";
import {
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
} from "@modelcontextprotocol/client";
import { LiveError } from "../../live/live-error.ts";
import type { ModelContext } from "../../store/views.ts";
import type { RelayEvent } from "../server/relay-methods.ts";
import { latestOnly } from "./latest-only.ts";
import { maySendUnasked } from "./may-send-unasked.ts";
import { openInNewTab, saveFiles } from "./save-files.ts";
import { ignoreLoss, socket } from "./socket.ts";
import type { ViewController } from "./view-controller.ts";
import type { Prompt, Wish } from "./view-status.ts";

const MAX_PROMPTS = 8;
const CONTEXT_PAUSE_MS = 50;

const METHODS = {
  message: "ui/message",
  link: "ui/open-link",
  download: "ui/download-file",
  sampling: "sampling/createMessage",
} as const;

let lastPromptId = 0;

/** A server's own error reaches the view as the server sent it. */
function forView(error: unknown): never {
  if (!(error instanceof LiveError)) throw error;
  const upstream: { code?: number; data?: unknown } =
    error.code === "upstream" ? Object(error.data) : {};
  const isMistake = error.code === "invalid" || error.code === "not-found";
  const code = upstream.code ?? (isMistake ? ProtocolErrorCode.InvalidParams : REFUSED);
  throw new ProtocolError(code, error.message, upstream.data);
}

/** What the chat does when one document of a view asks for something. */
export function serveRequests(view: ViewController): Omit<ViewHost, "onEvent" | "onTraffic"> {
  const viewId = view.id;
  let wasDeclined = false;
  let contextSaved: Promise<void> = Promise.resolve();
  const saveContext = latestOnly(
    (context: ModelContext) => socket().call("view.saveContext", { viewId, context }),
    CONTEXT_PAUSE_MS,
  );

  function audit({ kind }: Pick<Wish, "kind">, allowed: boolean): void {
    const outcome = allowed ? "allowed" : "declined";
    socket().call("view.audit", { viewId, method: METHODS[kind], outcome }).catch(ignoreLoss);
  }

  async function ask(wish: Wish, signal: AbortSignal): Promise<boolean> {
    signal.throwIfAborted();
    if (view.status.prompts.length >= MAX_PROMPTS) {
      throw new ProtocolError(REFUSED, `${MAX_PROMPTS} requests already wait for the user.`);
    }
    const { promise, resolve } = Promise.withResolvers<boolean>();
    const prompt: Prompt = { id: ++lastPromptId, wish, answer: resolve };
    signal.addEventListener("abort", () => resolve(false));
    view.update({ prompts: [...view.status.prompts, prompt] });
    const allowed = await promise;
    view.update({ prompts: view.status.prompts.filter((other) => other !== prompt) });
    audit(wish, allowed);
    return allowed;
  }

  function requireModel(): void {
    if (view.status.app?.hasModel) return;
    throw new ProtocolError(ProtocolErrorCode.MethodNotFound, "This chat has no model.");
  }

  const relay: ViewHost["relay"] = async (method, params, { signal, onProgress }) => {
    const asked = new Set<string>();
    const dropQuestions = (isOver: (id: string) => boolean): void =>
      view.update({ questions: view.status.questions.filter(({ id }) => !isOver(id)) });
    function onEvent(event: RelayEvent): void {
      if ("progress" in event) onProgress?.(event.progress);
      else if ("settled" in event) dropQuestions((id) => id === event.settled);
      else {
        asked.add(event.question.id);
        view.update({ questions: [...view.status.questions, event.question] });
      }
    }
    try {
      const request = { viewId, method, params, wantsProgress: onProgress !== undefined };
      return await socket().call("view.request", request, { signal, onEvent });
    } catch (error) {
      if (asked.size > 0) dropQuestions((id) => asked.has(id));
      return forView(error);
    }
  };

  return {
    relay,

    async sendMessage(content, signal) {
      requireModel();
      // Neither an old view that is scrolled past, nor its twin in another tab, may start a turn.
      const isWatched = view.isAttended && !document.hidden;
      const isWelcome = view.status.app?.trusted && isWatched && !wasDeclined;
      if (isWelcome && (await maySendUnasked(view).catch(forView)))
        audit({ kind: "message" }, true);
      else if (await ask({ kind: "message", content, isRepeated: Boolean(isWelcome) }, signal)) {
        view.scope.unasked = undefined;
      } else {
        wasDeclined = true;
        return false;
      }
      await contextSaved;
      await view.scope.sendMessage?.(viewId, content).catch(forView);
      return true;
    },

    async openLink(url, signal) {
      const allowed = await ask({ kind: "link", url }, signal);
      if (allowed) openInNewTab(url);
      return allowed;
    },

    async download(files, signal) {
      const allowed = await ask({ kind: "download", files }, signal);
      const read = async (uri: string): Promise<ReadResourceResult> =>
        (await relay("resources/read", { uri }, { signal })) as ReadResourceResult;
      if (allowed) await saveFiles(files, read);
      return allowed;
    },

    async sample(request, signal) {
      requireModel();
      if (!(await ask({ kind: "sampling", request }, signal))) return false;
      return socket().call("view.sample", { viewId, request }, { signal }).catch(forView);
    },

    updateContext(context) {
      const saved = saveContext(context);
      contextSaved = saved.catch(ignoreLoss);
      return saved.catch(forView);
    },

    saveState: (state) => socket().call("view.saveState", { viewId, state }).catch(forView),

    requestDisplayMode: (mode) => view.display.request(mode),
  };
}
