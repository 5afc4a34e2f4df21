import { CircleUser, KeyRound, LogOut, Users } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useEffect, useState } from "react";
import { usePageInfo } from "../../chat/components/page-context.ts";
import { usePath } from "../../chat/components/shell/navigation.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Menu } from "../../ui/menu.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { followSession } from "./follow-session.ts";
import { PasswordDialog } from "./password-dialog.tsx";
import { postAccount } from "./post-account.ts";
import { strings } from "./strings.ts";
import { useAccountAttempt } from "./use-account-attempt.ts";

async function signOut(): Promise<void> {
  await postAccount("sign-out");
  location.replace("/sign-in");
}

export function AccountMenu(): ReactNode {
  const t = useStrings(strings);
  const { user } = usePageInfo();
  const path = usePath();
  const [changing, setChanging] = useState(false);
  const { attempt, problem, dismiss } = useAccountAttempt();
  useEffect(() => followSession(user), [user]);

  return (
    <>
      {user.isAdmin && (
        <Link
          href="/people"
          prefetch={false}
          aria-current={path === "/people" ? "page" : undefined}
          className="sidebar-row"
        >
          <Users />
          {t.people}
        </Link>
      )}
      <Menu
        side="top"
        items={[
          { label: t.changePassword, icon: <KeyRound />, onSelect: () => setChanging(true) },
          { label: t.signOut, icon: <LogOut />, onSelect: () => attempt(signOut) },
        ]}
        trigger={
          <button type="button" aria-label={t.account(user.name ?? "")} className="sidebar-row">
            <CircleUser />
            <bdi className="truncate">{user.name}</bdi>
          </button>
        }
      />
      {changing && <PasswordDialog onClose={() => setChanging(false)} />}
      <Dialog open={!!problem} onClose={dismiss} title={t.signOutFailed} description={problem} />
    </>
  );
}
