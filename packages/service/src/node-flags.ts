/**
 * What an origin's process is started with; deploy/Dockerfile repeats it for the host. Left alone,
 * V8 sizes its young generation by the machine, and keeps 200 MB of garbage on a large one.
 */
export const NODE_FLAGS = ["--max-semi-space-size=16"];
