/** What an origin's process is started with; deploy/Dockerfile repeats it for the host. */
export const NODE_FLAGS = [
  // V8 would size its young generation by the machine, and keep 200 MB of garbage on a large one.
  "--max-semi-space-size=16",
  // It would also leave a quiet heap so little room that each large message set off a full collection.
  "--initial-old-space-size=128",
];
