import type { Prompt } from "@modelcontextprotocol/client";
import { useMemo } from "react";
import { useOverview } from "./use-overview.ts";

export type ServerPrompt = Prompt & { server: string };

/** Every connected server's prompts, kept current. */
export function usePrompts(): ServerPrompt[] {
  const servers = useOverview()?.servers;
  return useMemo(
    () =>
      servers?.flatMap(({ name: server, prompts }) => prompts.map((it) => ({ ...it, server }))) ??
      [],
    [servers],
  );
}
