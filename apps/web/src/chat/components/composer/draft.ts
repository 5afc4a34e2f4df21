import type { FileUIPart } from "ai";
import { createStore, del, get, set } from "idb-keyval";
import { localText } from "../local-text.ts";

export interface DraftContent {
  text: string;
  files: FileUIPart[];
}

export const EMPTY_DRAFT: DraftContent = { text: "", files: [] };

const fileStore = createStore("casement", "draft-files");

const joined = (first: DraftContent, second: DraftContent): DraftContent => ({
  text: [first.text, second.text].filter(Boolean).join("\n\n"),
  files: first.files.length > 0 ? [...first.files, ...second.files] : second.files,
});

/** What the user has typed and attached in one conversation. It outlives the page. */
export class Draft {
  readonly #key: string;
  readonly #listeners = new Set<() => void>();
  #content: DraftContent | undefined;
  /** Out of the composer, but kept in storage until the server has it. */
  #sending = EMPTY_DRAFT;
  #storedFiles = EMPTY_DRAFT.files;

  constructor(key: string) {
    this.#key = key;
  }

  readonly get = (): DraftContent => {
    this.#content ??= this.#load();
    return this.#content;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  change(change: Partial<DraftContent>): void {
    this.#content = { ...this.get(), ...change };
    this.#store(joined(this.#sending, this.#content));
    for (const listener of this.#listeners) listener();
  }

  /** Empties the draft at once, and puts it back ahead of any new typing if `send` fails. */
  async submit(send: (content: DraftContent) => Promise<void>): Promise<void> {
    const sent = this.get();
    let returned = sent;
    this.#sending = sent;
    this.change(EMPTY_DRAFT);
    try {
      await send(sent);
      returned = EMPTY_DRAFT;
    } finally {
      this.#sending = EMPTY_DRAFT;
      this.change(joined(returned, this.get()));
    }
  }

  /** Without loading it first, which would bring its stored files back. */
  discard(): void {
    this.#content = EMPTY_DRAFT;
    this.change({ files: [] });
  }

  moveTo(other: Draft): void {
    other.change(this.get());
    this.change(EMPTY_DRAFT);
  }

  #load(): DraftContent {
    get<FileUIPart[]>(this.#key, fileStore).then((files) => {
      if (files) this.change({ files: [...files, ...this.get().files] });
    }, console.error);
    return { ...EMPTY_DRAFT, text: localText.get(this.#key) };
  }

  #store({ text, files }: DraftContent): void {
    localText.set(this.#key, text);
    if (files === this.#storedFiles) return;
    this.#storedFiles = files;
    const written = files.length > 0 ? set(this.#key, files, fileStore) : del(this.#key, fileStore);
    written.catch(console.error);
  }
}

const drafts = new Map<string, Draft>();

/** Without an id, the draft on the start page. */
export function draftOf(userId: string, conversationId?: string): Draft {
  const key = `draft/${userId}/${conversationId ?? ""}`;
  const draft = drafts.get(key) ?? new Draft(key);
  // The server renders every user's page, and must not keep an entry for each.
  if (typeof window !== "undefined") drafts.set(key, draft);
  return draft;
}
