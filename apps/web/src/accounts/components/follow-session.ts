import { live } from "../../live/components/live.ts";
import type { User } from "../../live/method.ts";
import { signInPath } from "../sign-in-path.ts";

/**
 * A browser does not say why a socket closed or was refused, so each time the tab asks whose it is.
 * Returns the cleanup.
 */
export function followSession(user: User): () => void {
  async function check(): Promise<void> {
    const response = await fetch("/api/account/session");
    if (response.status === 401) location.replace(signInPath(location.pathname + location.search));
    if (!response.ok) return;
    const current: User = await response.json();
    if (current.id !== user.id || current.isAdmin !== user.isAdmin) location.reload();
  }
  // While the host is away, the socket's next attempt asks again.
  return live().onConnectionChange(() => void check().catch(() => {}));
}
