import type { ReactNode } from "react";
import { guestInfo } from "../../accounts/components/entrance/guest-info.ts";
import { Setup } from "../../accounts/components/entrance/setup.tsx";

export default async function SetupPage(): Promise<ReactNode> {
  await guestInfo();
  return <Setup />;
}
