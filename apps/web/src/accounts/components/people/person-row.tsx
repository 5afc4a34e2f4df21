import { Ellipsis, KeyRound, Link2, Shield, ShieldOff, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../../ui/badge.tsx";
import { IconButton } from "../../../ui/icon-button.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import type { Person } from "../../server/list-people.ts";
import { strings } from "./strings.ts";

interface PersonRowProps {
  person: Person;
  isYou: boolean;
  onToggleAdmin: () => void;
  onReset: () => void;
  onRemove: () => void;
}

export function PersonRow({ person, isYou, ...on }: PersonRowProps): ReactNode {
  const t = useStrings(strings);
  const { name, email, isAdmin, status } = person;
  const role = isAdmin
    ? { label: t.makeMember, icon: <ShieldOff /> }
    : { label: t.makeAdmin, icon: <Shield /> };
  const reset =
    status === "active"
      ? { label: t.reset, icon: <KeyRound /> }
      : { label: t.newLink, icon: <Link2 /> };
  return (
    <li className="flex min-h-16 items-center gap-3 py-2.5 ps-4 pe-3 text-sm">
      <span
        aria-hidden="true"
        className="flex size-9 shrink-0 items-center justify-center rounded-full bg-tertiary font-medium text-secondary uppercase"
      >
        {Array.from(name || email)[0]}
      </span>
      <div className="min-w-0 grow">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
          <bdi className="truncate font-medium">{name || email}</bdi>
          {isYou && <Badge>{t.you}</Badge>}
          {isAdmin && <Badge tone="info">{t.admin}</Badge>}
          {status !== "active" && (
            <Badge tone={status === "expired" ? "danger" : "warning"}>{t.status[status]}</Badge>
          )}
        </p>
        {name && <p className="truncate text-secondary">{email}</p>}
      </div>
      {!isYou && (
        <Menu
          align="end"
          items={[
            { ...role, onSelect: on.onToggleAdmin },
            { ...reset, onSelect: on.onReset },
            "separator",
            { label: t.remove, icon: <Trash2 />, danger: true, onSelect: on.onRemove },
          ]}
          trigger={
            <IconButton label={t.options(email)}>
              <Ellipsis />
            </IconButton>
          }
        />
      )}
    </li>
  );
}
