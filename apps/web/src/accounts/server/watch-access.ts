import { type Bus, GAPS } from "../../live/bus.ts";
import type { User } from "../../live/method.ts";
import { accessChanges } from "./access.ts";

/** For what no message announces: a session that runs out, or a change while the bus was down. */
export const RECHECK_MS = 60_000;

interface WatchOptions {
  bus: Bus;
  /** Who the socket was opened for. */
  user: User;
  /** Who its cookie stands for now. */
  authenticate: () => Promise<User | undefined>;
  onLost: () => void;
  signal: AbortSignal;
}

/** A socket is authenticated once, and may stay open for weeks. This keeps that answer true. */
export function watchAccess({ bus, user, authenticate, onLost, signal }: WatchOptions): void {
  async function recheck(): Promise<void> {
    // A store that is restarting signs nobody out; the next check decides.
    const current = await authenticate().catch(() => user);
    if (current?.isAdmin !== user.isAdmin) onLost();
  }

  const timer = setInterval(recheck, RECHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  const channels = [accessChanges(user.id), GAPS];
  // The first check covers a change between the upgrade and the subscription.
  Promise.allSettled(channels.map((channel) => bus.subscribe(channel, recheck, signal))).then(
    recheck,
  );
}
