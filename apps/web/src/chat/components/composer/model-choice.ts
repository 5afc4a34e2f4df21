import { useSyncExternalStore } from "react";
import { localText } from "../local-text.ts";

const listeners = new Set<() => void>();
let choice: string | undefined;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The model that the user last picked, while it is still on offer. */
export function chosenModel(models: string[]): string | undefined {
  choice ??= localText.get("model");
  return models.includes(choice) ? choice : models[0];
}

export function chooseModel(name: string): void {
  choice = name;
  localText.set("model", name);
  for (const listener of listeners) listener();
}

export function useChosenModel(models: string[]): string | undefined {
  return useSyncExternalStore(
    subscribe,
    () => chosenModel(models),
    () => models[0],
  );
}
