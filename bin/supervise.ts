import type { ChildProcess } from "node:child_process";
import { once } from "node:events";

/** Ends the process, with its status, when any child ends. Returns the function that ends them all. */
export function supervise(children: ChildProcess[]): () => Promise<void> {
  const exits = children.map((child) => once(child, "exit"));
  let stopping = false;
  async function stop(): Promise<void> {
    stopping = true;
    for (const child of children) child.kill();
    await Promise.all(exits);
  }
  void Promise.race(exits).then(async ([code]) => {
    if (stopping) return;
    await stop();
    process.exit(code ?? 1);
  });
  return stop;
}
