import type { ReactNode } from "react";
import { usePageInfo } from "../../chat/components/page-context.ts";
import { onDemand } from "../../ui/on-demand.tsx";

function Space(): ReactNode {
  const { user } = usePageInfo();
  return (
    <div className={user.isAdmin ? "h-18.25 pointer-coarse:h-22.25" : "h-9 pointer-coarse:h-11"} />
  );
}

const AccountMenu = onDemand(async () => (await import("./account-menu.tsx")).AccountMenu, Space);

/** The foot of the sidebar. Its code stays out of the chat's first load. */
export function AccountRows(): ReactNode {
  return usePageInfo().accounts && <AccountMenu />;
}
