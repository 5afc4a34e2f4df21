import { Menu } from "@base-ui/react/menu";
import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { FocusEvent, ReactNode } from "react";

interface Action {
  label: string;
  icon?: ReactNode;
  danger?: boolean;
  disabled?: boolean;
  onSelect: () => void;
}

interface Download {
  label: string;
  icon?: ReactNode;
  download: string;
}

interface Choice {
  label: string;
  options: { value: string; label: string; icon?: ReactNode }[];
  value: string;
  onChange(value: string): void;
}

export type MenuEntry = Action | Download | Choice | "separator";

export interface MenuPopupProps {
  items: MenuEntry[];
  side?: "top" | "bottom";
  align?: "start" | "end";
  anchor: HTMLElement;
  onClose: () => void;
}

const ROW =
  "flex min-h-8 cursor-pointer select-none items-center gap-2.5 rounded-md px-2.5 py-1.5 outline-none pointer-coarse:min-h-10 data-disabled:cursor-default data-highlighted:bg-tertiary data-disabled:text-disabled [&_svg]:size-4 [&_svg]:shrink-0 [&_svg]:opacity-75";

/** As a menu that the keyboard opened should. Base UI does this only for a trigger of its own. */
function startAtFirstItem({ target, currentTarget: menu, relatedTarget }: FocusEvent): void {
  if (target !== menu || menu.contains(relatedTarget) || !menu.matches(":focus-visible")) return;
  menu.querySelector<HTMLElement>("[role^=menuitem]")?.focus();
}

export function MenuPopup(props: MenuPopupProps): ReactNode {
  const { items, side = "bottom", align = "start", anchor, onClose } = props;
  function close(): void {
    // Before the item acts, so that a dialog it opens knows where to hand the focus back.
    anchor.focus();
    onClose();
  }
  return (
    <Menu.Root open onOpenChange={close}>
      <Menu.Portal>
        <Menu.Positioner {...{ anchor, side, align }} sideOffset={6} className="z-70">
          <Menu.Popup
            aria-label={anchor.ariaLabel ?? anchor.textContent}
            finalFocus={false}
            onFocus={startAtFirstItem}
            className="wrap-anywhere max-h-(--available-height) min-w-48 max-w-[min(22rem,var(--available-width))] overflow-y-auto rounded-lg border bg-primary p-1 text-sm shadow-lg outline-none"
          >
            {items.map((entry, index) => (
              <Entry key={index} entry={entry} />
            ))}
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}

function Entry({ entry }: { entry: MenuEntry }): ReactNode {
  if (entry === "separator") return <Menu.Separator className="mx-2 my-1 border-t" />;
  if ("options" in entry) return <Options {...entry} />;
  if ("download" in entry) {
    return (
      <Menu.LinkItem href={entry.download} download closeOnClick className={ROW}>
        {entry.icon}
        {entry.label}
      </Menu.LinkItem>
    );
  }
  return (
    <Menu.Item
      disabled={entry.disabled}
      onClick={() => entry.onSelect()}
      className={clsx(ROW, entry.danger && "text-danger")}
    >
      {entry.icon}
      {entry.label}
    </Menu.Item>
  );
}

function Options({ label, options, value, onChange }: Choice): ReactNode {
  return (
    <Menu.RadioGroup value={value} onValueChange={(chosen: string) => onChange(chosen)}>
      <Menu.GroupLabel className="px-2.5 pt-1.5 pb-1 text-tertiary text-xs">
        {label}
      </Menu.GroupLabel>
      {options.map((option) => (
        <Menu.RadioItem key={option.value} value={option.value} closeOnClick className={ROW}>
          {option.icon}
          <span className="grow">{option.label}</span>
          <Menu.RadioItemIndicator>
            <Check />
          </Menu.RadioItemIndicator>
        </Menu.RadioItem>
      ))}
    </Menu.RadioGroup>
  );
}
