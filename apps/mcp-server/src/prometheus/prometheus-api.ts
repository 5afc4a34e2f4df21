import { unescape as percentDecode } from "node:querystring";
import { z } from "zod";

const MAX_RESPONSE_BYTES = 16_000_000;

/** The error types with which Prometheus blames the query rather than itself. */
const QUERY_FAULTS = ["bad_data", "execution"];

export class PrometheusError extends Error {
  override readonly name = "PrometheusError";
  /** Whether asking differently would help. */
  readonly blamesQuery: boolean;

  constructor(message: string, blamesQuery = false) {
    super(message.slice(0, 500));
    this.blamesQuery = blamesQuery;
  }
}

const envelopeSchema = z.discriminatedUnion("status", [
  z.object({
    status: z.literal("success"),
    data: z.unknown(),
    warnings: z.array(z.string()).default([]),
    infos: z.array(z.string()).default([]),
  }),
  z.object({ status: z.literal("error"), errorType: z.string().default(""), error: z.string() }),
]);

export interface PrometheusOptions {
  url: string;
  token?: string;
  timeoutSeconds: number;
}

export interface Answer<Data> {
  data: Data;
  warnings: string[];
}

/** Prometheus's HTTP API. Errors reach the model and the view, so they never hold its address. */
export class PrometheusApi {
  readonly #base: URL;
  readonly #headers = new Headers();
  readonly #timeoutSeconds: number;

  constructor({ url, token, timeoutSeconds }: PrometheusOptions) {
    const { origin, pathname, username, password } = new URL(url);
    this.#base = new URL(`${pathname.replace(/\/$/, "")}/api/v1/`, origin);
    this.#timeoutSeconds = timeoutSeconds;
    if (token) this.#headers.set("Authorization", `Bearer ${token}`);
    else if (username) {
      const credentials = Buffer.from(percentDecode(`${username}:${password}`));
      this.#headers.set("Authorization", `Basic ${credentials.toString("base64")}`);
    }
  }

  async get<Data>(
    path: string,
    parameters: Record<string, string>,
    schema: z.ZodType<Data>,
    signal: AbortSignal,
  ): Promise<Answer<Data>> {
    const url = new URL(path, this.#base);
    // With `timeout`, Prometheus stops evaluating when we stop waiting.
    url.search = `${new URLSearchParams({ ...parameters, timeout: `${this.#timeoutSeconds}` })}`;
    const { status, body } = await this.#fetch(url, signal);

    const envelope = envelopeSchema.safeParse(body).data;
    if (envelope?.status === "error") {
      const blamesQuery = QUERY_FAULTS.includes(envelope.errorType);
      throw new PrometheusError(`Prometheus: ${envelope.error}`, blamesQuery);
    }
    const parsed = schema.safeParse(envelope?.data);
    if (!envelope || !parsed.success) throw new PrometheusError(describeStatus(status));
    return { data: parsed.data, warnings: [...envelope.warnings, ...envelope.infos] };
  }

  async #fetch(url: URL, signal: AbortSignal): Promise<{ status: number; body: unknown }> {
    const timeout = AbortSignal.timeout(Math.ceil(this.#timeoutSeconds * 1000));
    try {
      const response = await fetch(url, {
        headers: this.#headers,
        signal: AbortSignal.any([signal, timeout]),
      });
      const body = await new Response(response.body?.pipeThrough(sizeLimit()))
        .json()
        .catch(notJson);
      return { status: response.status, body };
    } catch (error) {
      if (error instanceof PrometheusError || signal.aborted) throw error;
      if (timeout.aborted) {
        throw new PrometheusError(`Prometheus did not answer within ${this.#timeoutSeconds} s.`);
      }
      const code = ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code;
      throw new PrometheusError(
        `Prometheus cannot be reached${code ? ` (${code})` : ""}. Check PROMETHEUS_URL.`,
      );
    }
  }
}

function notJson(error: unknown): undefined {
  if (!(error instanceof SyntaxError)) throw error;
}

function sizeLimit(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size <= MAX_RESPONSE_BYTES) return controller.enqueue(chunk);
      throw new PrometheusError(
        "The result is over 16 MB. Narrow the query, or aggregate it with sum by (…) or topk.",
        true,
      );
    },
  });
}

function describeStatus(status: number): string {
  if (status === 401 || status === 403) {
    return `Prometheus refused the credentials (HTTP ${status}). Check PROMETHEUS_TOKEN.`;
  }
  if (status === 429 || status >= 500) return `Prometheus is unavailable (HTTP ${status}).`;
  return `The answer (HTTP ${status}) is not from Prometheus's API. Check PROMETHEUS_URL, which should end before /api/v1.`;
}
