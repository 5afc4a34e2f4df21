import type { ReactNode } from "react";
import { guestInfo } from "../../accounts/components/entrance/guest-info.ts";
import { SignIn } from "../../accounts/components/entrance/sign-in.tsx";

export default async function SignInPage(): Promise<ReactNode> {
  return <SignIn {...(await guestInfo())} />;
}
