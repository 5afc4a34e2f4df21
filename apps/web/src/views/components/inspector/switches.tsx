import type { ReactNode } from "react";
import { THEMES } from "../../../ui/theme.ts";
import { useStrings } from "../../../ui/use-strings.ts";
import type { Overrides } from "../../client/view-status.ts";
import { strings } from "./strings.ts";

const LOCALES = ["en-US", "en-GB", "ja-JP", "de-DE", "fr-FR", "zh-CN", "ar-EG"];
const WIDTHS = [320, 390, 480, 600];

interface SwitchesProps {
  overrides: Overrides;
  onChange: (overrides: Overrides) => void;
}

/** They change what this one view is told, until the inspector closes. */
export function Switches({ overrides, onChange }: SwitchesProps): ReactNode {
  const t = useStrings(strings);

  function choice<Name extends keyof Overrides>(
    name: Name,
    values: readonly NonNullable<Overrides[Name]>[],
    describe: (value: NonNullable<Overrides[Name]>) => string = String,
  ): ReactNode {
    return (
      <label className="flex items-center gap-1.5 text-tertiary">
        {t[name]}
        <select
          value={overrides[name] ?? ""}
          onChange={({ target }) =>
            onChange({ ...overrides, [name]: values[target.selectedIndex - 1] })
          }
          className="h-7 rounded-md border border-primary bg-primary px-1 text-primary"
        >
          <option value="">{t.asChat}</option>
          {values.map((value) => (
            <option key={value} value={value}>
              {describe(value)}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <div className="flex flex-wrap gap-x-4 gap-y-1 border-t bg-secondary px-3 py-1.5">
      {choice("theme", THEMES, (theme) => t[theme])}
      {choice("locale", LOCALES)}
      {choice("width", WIDTHS, (width) => `${width} px`)}
    </div>
  );
}
