import { Settings2 } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { locale } from "../../../ui/locale.ts";
import { Menu } from "../../../ui/menu.tsx";
import type { MenuEntry } from "../../../ui/menu-popup.tsx";
import type { Preference } from "../../../ui/preference.ts";
import { theme } from "../../../ui/theme.ts";
import { useStrings } from "../../../ui/use-strings.ts";
import { strings } from "./strings.ts";

function useChoice<Value extends string>(
  label: string,
  preference: Preference<Value>,
  labels: Record<Value | "system", string>,
): MenuEntry {
  const value = useSyncExternalStore(preference.subscribe, preference.choice, () => "system");
  const options = Object.entries<string>(labels).map(([value, label]) => ({ value, label }));
  return { label, options, value, onChange: preference.choose };
}

export function PreferencesMenu(): ReactNode {
  const t = useStrings(strings);
  const themes = useChoice(t.theme, theme, { system: t.system, light: t.light, dark: t.dark });
  // Each in its own language, for whoever cannot read the current one.
  const languages = useChoice(t.language, locale, {
    system: t.system,
    en: "English",
    ja: "日本語",
  });
  return (
    <Menu
      side="top"
      items={[themes, "separator", languages]}
      trigger={
        <button type="button" className="sidebar-row">
          <Settings2 />
          {t.preferences}
        </button>
      }
    />
  );
}
