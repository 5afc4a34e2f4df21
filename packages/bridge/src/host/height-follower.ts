/** Browsers stop rendering a frame with no area, after which it could never report again. */
const MIN_HEIGHT = 32;
export const MAX_INLINE_HEIGHT = 2000;

/** Extra pixels that content has no reason to follow, and a page sized by its viewport does. */
const PROBES = [5, 11];
const SUSPICIOUS_RUN = 3;
const TOLERANCE = 2;

interface Sample {
  frame: number;
  reported: number;
}

/** Whether a report is the height that the frame's own height predicts, given two earlier ones. */
function isEcho(a: Sample, b: Sample, { frame, reported }: Sample): boolean {
  const slope = (b.reported - a.reported) / (b.frame - a.frame);
  const predicted = b.reported + slope * (frame - b.frame);
  return slope >= 0.4 && Math.abs(predicted - reported) <= TOLERANCE;
}

/**
 * Follows a view's reported height. A page of `100vh` plus a margin answers every resize with a
 * larger report, so following it would never end. Steady growth is probed, and an echo is undone.
 */
export class HeightFollower {
  #height: number;
  #run: Sample[] = [];
  #echo: [Sample, Sample] | undefined;

  constructor(height: number) {
    this.#height = height;
  }

  /** Returns the height to give the frame. */
  follow(reported: number): number {
    const sample = { frame: this.#height, reported };
    const fits = Math.abs(reported - this.#height) < 1;
    if (fits || (this.#echo && isEcho(...this.#echo, sample))) return this.#height;

    const [first, last] = [this.#run[0], this.#run.at(-1)];
    const continues = !first || !last || first === last || isEcho(first, last, sample);
    this.#run = continues ? [...this.#run, sample] : [last, sample];

    if (first && this.#run.length === SUSPICIOUS_RUN + PROBES.length) {
      this.#echo = [sample, first];
      this.#run = [];
      this.#height = first.frame;
    } else {
      const probe = PROBES[this.#run.length - SUSPICIOUS_RUN] ?? 0;
      this.#height = Math.min(MAX_INLINE_HEIGHT, Math.max(MIN_HEIGHT, Math.ceil(reported) + probe));
    }
    return this.#height;
  }
}
