import { STOP_TURNS } from "../../chat/server/channels.ts";
import type { Bus, Channel } from "../../live/bus.ts";

export const accessChanges = (userId: string): Channel<null> => `${userId}/access`;

/** Has every replica look again at the sessions behind this person's sockets. */
export function accessChanged(bus: Bus, userId: string): void {
  bus.publish(accessChanges(userId), null);
}

/** Closes the sockets whose session is gone, and stops the person's turns, on every replica. */
export function accessEnded(bus: Bus, userId: string): void {
  accessChanged(bus, userId);
  bus.publish(STOP_TURNS, userId);
}
