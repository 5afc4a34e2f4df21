import type { ReactNode } from "react";
import { guestInfo } from "../../accounts/components/entrance/guest-info.ts";
import { Redeem } from "../../accounts/components/entrance/redeem.tsx";

export default async function InvitePage(): Promise<ReactNode> {
  return <Redeem {...(await guestInfo())} invited />;
}
