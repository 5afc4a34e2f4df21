/** The reason on a turn's abort signal: the user pressed Stop, or the process must let go. */
export class TurnCutShort extends Error {
  override readonly name = "AbortError";
  readonly outcome: "stopped" | "interrupted";

  constructor(outcome: "stopped" | "interrupted") {
    super(outcome === "stopped" ? "The user stopped the answer." : "Casement had to stop.");
    this.outcome = outcome;
  }
}
