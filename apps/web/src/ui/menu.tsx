import {
  type ComponentProps,
  cloneElement,
  type ReactElement,
  type ReactNode,
  useState,
} from "react";
import type { MenuPopupProps } from "./menu-popup.tsx";
import { onDemand } from "./on-demand.tsx";

const MenuPopup = onDemand(async () => (await import("./menu-popup.tsx")).MenuPopup);

interface MenuProps extends Omit<MenuPopupProps, "anchor" | "onClose"> {
  /** A Button or IconButton, whose name also names the menu. */
  trigger: ReactElement<ComponentProps<"button">>;
}

/** While closed it is only its button, so a long list can have one on every row. */
export function Menu({ trigger, ...props }: MenuProps): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      {cloneElement(trigger, {
        "aria-haspopup": "menu",
        "aria-expanded": anchor !== undefined,
        onClick: ({ currentTarget }) => setAnchor(anchor ? undefined : currentTarget),
      })}
      {anchor && <MenuPopup {...props} anchor={anchor} onClose={() => setAnchor(undefined)} />}
    </>
  );
}

Menu.preload = MenuPopup.preload;
