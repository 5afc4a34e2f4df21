import { hash } from "node:crypto";
import { ProtocolErrorCode, type ReadResourceResult } from "@modelcontextprotocol/client";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { LiveError } from "../../live/live-error.ts";
import type { AppResource } from "../servers.ts";
import { appFault, decodeApp } from "./decode-app.ts";
import { HTML_CACHE_BYTES, LIST_LIFETIME_MS, MAX_HTML_BYTES } from "./limits.ts";

const MAX_APPS = 1000;
const MAX_PREFETCHED = 32;

const listed = z.object({ uri: z.string(), _meta: z.object({ ui: z.unknown() }) });
const notFound = z.object({
  code: z.literal([ProtocolErrorCode.ResourceNotFound, ProtocolErrorCode.InvalidParams]),
});

/** HTML by its hash. Users share it safely: only one who has read the HTML knows the hash. */
export type HtmlStore = LRUCache<string, string>;

export const createHtmlStore = (): HtmlStore =>
  new LRUCache({ maxSize: HTML_CACHE_BYTES, sizeCalculation: (html) => 2 * html.length });

interface AppSource {
  read(uri: string): Promise<ReadResourceResult>;
  list(): Promise<unknown[]>;
}

/** One user's apps from one server. */
export class AppCache {
  readonly #source: AppSource;
  readonly #html: HtmlStore;
  readonly #known = new LRUCache<string, { began: number; hash: string; ui: unknown }>({
    max: MAX_APPS,
  });
  readonly #reading = new Map<string, { began: number; app: Promise<AppResource> }>();
  #listing: { began: number; uiByUri: Promise<Map<string, unknown>> } | undefined;

  constructor(source: AppSource, html: HtmlStore) {
    this.#source = source;
    this.#html = html;
  }

  cached(uri: string): AppResource | undefined {
    const known = this.#known.get(uri);
    const html = known && this.#html.get(known.hash);
    return known && html ? { html, hash: known.hash, ui: known.ui } : undefined;
  }

  async read(uri: string, since: number): Promise<AppResource> {
    const cached = this.cached(uri);
    if (cached && (this.#known.get(uri)?.began ?? 0) >= since) return cached;
    const running = this.#reading.get(uri);
    if (running && running.began >= since) return running.app;

    const reading = { began: Date.now(), app: this.#fetch(uri, cached) };
    this.#reading.set(uri, reading);
    try {
      const app = await reading.app;
      this.#html.set(app.hash, app.html);
      if (reading.began >= (this.#known.get(uri)?.began ?? 0)) {
        this.#known.set(uri, { began: reading.began, hash: app.hash, ui: app.ui });
      }
      return app;
    } finally {
      if (this.#reading.get(uri) === reading) this.#reading.delete(uri);
    }
  }

  /** One at a time and only so much, so that a server with many apps crowds nothing out. */
  async prefetch(uris: Iterable<string>): Promise<void> {
    let length = 0;
    for (const uri of [...uris].slice(0, MAX_PREFETCHED)) {
      length += (await this.read(uri, 0).catch(() => undefined))?.html.length ?? 0;
      if (length > MAX_HTML_BYTES) return;
    }
  }

  forgetListing(): void {
    this.#listing = undefined;
  }

  async #fetch(uri: string, before: AppResource | undefined): Promise<AppResource> {
    const result = await this.#source.read(uri).catch((error) => {
      if (!(error instanceof LiveError)) throw error;
      if (error.code === "too-large") throw appFault(uri, { fault: "too-large" });
      throw notFound.safeParse(error.data).success ? appFault(uri, { fault: "missing" }) : error;
    });
    const { html, ui } = decodeApp(uri, result);
    // Comparing megabytes is far quicker than hashing them.
    const same = before?.html === html ? before : undefined;
    if (before && !same) this.forgetListing();
    return {
      html: same?.html ?? html,
      hash: same?.hash ?? hash("sha256", html),
      ui: ui ?? (await this.#listedUi(uri)),
    };
  }

  async #listedUi(uri: string): Promise<unknown> {
    if (!this.#listing || Date.now() - this.#listing.began > LIST_LIFETIME_MS) {
      this.#listing = { began: Date.now(), uiByUri: this.#readListing() };
    }
    return (await this.#listing.uiByUri).get(uri);
  }

  async #readListing(): Promise<Map<string, unknown>> {
    // Without a listing the app gets the default policy, which grants nothing.
    const items = await this.#source.list().catch(() => this.forgetListing());
    const entries = items?.flatMap((item) => listed.safeParse(item).data ?? []);
    return new Map(entries?.map(({ uri, _meta }) => [uri, _meta.ui]));
  }
}
