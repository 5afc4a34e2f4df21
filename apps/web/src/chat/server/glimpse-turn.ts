import { randomUUID } from "node:crypto";
import { type Bus, type Channel, firstMessage } from "../../live/bus.ts";
import type { TurnKey } from "../../store/turn-leases.ts";
import { type Glimpse, turnCommands } from "./channels.ts";

const PATIENCE_MS = 1500;

/** Asks whichever process is writing an answer how far it is. Undefined if none replies. */
export function glimpseTurn(bus: Bus, key: TurnKey): Promise<Glimpse | undefined> {
  const { userId, conversationId, answerId } = key;
  const replyTo: Channel<Glimpse> = `${userId}/glimpse/${randomUUID()}`;
  const send = (): void =>
    bus.publish(turnCommands(userId, conversationId), { type: "glimpse", answerId, replyTo });
  return firstMessage(bus, replyTo, send, AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined);
}
