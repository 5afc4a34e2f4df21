import { onDemand } from "../../ui/on-demand.tsx";

export const AppLauncher = onDemand(
  async () => (await import("../../servers/components/app-list.tsx")).AppList,
);
