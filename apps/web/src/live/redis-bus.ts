import { randomUUID } from "node:crypto";
import { type Logger, StartError } from "@casement/service";
import { Redis } from "ioredis";
import { type Bus, type Channel, GAPS } from "./bus.ts";
import { LocalBus } from "./local-bus.ts";

const PREFIX = "casement:";
/** Redis drops a subscriber that falls 8 MB behind, so larger messages are parked under a key. */
const MAX_PUBLISHED_LENGTH = 500_000;
const PARKED_SECONDS = 60;

type Envelope = { from: string } & ({ message: unknown } | { parkedAt: string });

/**
 * The bus of a host with replicas. Subscribers in this process are served directly, so a replica
 * keeps working alone while Redis is away; on its return, everyone is told of the gap.
 */
export class RedisBus implements Bus {
  readonly #id = randomUUID();
  readonly #local = new LocalBus();
  readonly #redis: Redis;
  readonly #channels = new Map<string, { listeners: number; subscribed: Promise<unknown> }>();
  #delivered: Promise<unknown> = Promise.resolve();

  private constructor(redis: Redis, log: Logger) {
    this.#redis = redis;
    let lost = false;
    const onLoss = (err?: Error): void => {
      if (!lost) log.warn({ err }, "Redis is unreachable");
      lost = true;
    };
    // A connection that closes and comes back at the first attempt raises no error.
    redis.on("error", onLoss).on("reconnecting", () => onLoss());
    redis.on("ready", () => {
      if (lost) log.info("Redis is back");
      lost = false;
      this.#resubscribe().catch(() => {});
    });
    redis.on("message", (channel, json) => {
      this.#delivered = this.#delivered
        .then(() => this.#deliver(channel.slice(PREFIX.length), JSON.parse(json)))
        .catch((err: unknown) => log.warn({ err }, "a replica's message was lost"));
    });
  }

  static async connect(url: string, log: Logger, signal: AbortSignal): Promise<RedisBus> {
    const redis = new Redis(url, {
      lazyConnect: true,
      retryStrategy: (attempt) => Math.min(100 * attempt, 1000),
      commandTimeout: 2000,
      // A message sent late or twice would do more harm than one that is known to be missing.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
    });
    let cause: Error | undefined;
    redis.once("error", (error) => {
      cause = error;
    });
    await redis.connect().catch((error: Error) => {
      redis.disconnect();
      throw new StartError(`REDIS_URL cannot be used: ${(cause ?? error).message}`);
    });
    signal.addEventListener("abort", () => void redis.quit().catch(() => redis.disconnect()));
    return new RedisBus(redis, log);
  }

  publish<Message>(channel: Channel<Message>, message: Message): void {
    const from = this.#id;
    let json = JSON.stringify({ from, message } satisfies Envelope);
    if (json.length > MAX_PUBLISHED_LENGTH) {
      const parkedAt = `${PREFIX}parked:${randomUUID()}`;
      this.#redis.set(parkedAt, json, "EX", PARKED_SECONDS).catch(() => {});
      json = JSON.stringify({ from, parkedAt } satisfies Envelope);
    }
    this.#redis.publish(PREFIX + channel, json).catch(() => {});
    this.#local.publish(channel, message);
  }

  async subscribe<Message>(
    channel: Channel<Message>,
    listener: (message: Message) => void,
    signal: AbortSignal,
  ): Promise<void> {
    if (signal.aborted) return;
    const name = PREFIX + channel;
    const entry = this.#channels.get(name) ?? {
      listeners: 0,
      subscribed: this.#redis.subscribe(name).catch(() => {}),
    };
    this.#channels.set(name, entry);
    entry.listeners++;
    const leave = (): void => {
      if (--entry.listeners > 0) return;
      this.#channels.delete(name);
      this.#redis.unsubscribe(name).catch(() => {});
    };
    signal.addEventListener("abort", leave, { once: true });
    await Promise.all([this.#local.subscribe(channel, listener, signal), entry.subscribed]);
  }

  async #resubscribe(): Promise<void> {
    await Promise.all([...this.#channels.keys()].map((name) => this.#redis.subscribe(name)));
    this.publish(GAPS, null);
  }

  async #deliver(channel: string, envelope: Envelope): Promise<void> {
    if (envelope.from === this.#id) return;
    if ("parkedAt" in envelope) {
      const json = await this.#redis.get(envelope.parkedAt);
      if (json) await this.#deliver(channel, JSON.parse(json));
    } else this.#local.publish(channel, envelope.message);
  }
}
