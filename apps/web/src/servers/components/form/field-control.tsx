import { clsx } from "clsx";
import { type ReactNode, useId } from "react";
import { controlClass } from "../../../ui/control-class.ts";
import { useStrings } from "../../../ui/use-strings.ts";
import { strings } from "../strings.ts";
import type { Field } from "./fields.ts";

const INPUT_TYPES = new Map([
  ["email", "email"],
  ["uri", "url"],
  ["date", "date"],
  ["date-time", "datetime-local"],
]);
const BOX = "size-4 shrink-0 accent-(--color-background-inverse)";

/** `name` is the control's name in its form, which a server's own names are kept out of. */
interface FieldProps {
  field: Field;
  name: string;
}

export function FieldControl({ field, name }: FieldProps): ReactNode {
  const t = useStrings(strings);
  const id = useId();
  const { control, description, isRequired } = field;
  const described = { "aria-describedby": description ? `${id}-hint` : undefined };
  const title = (
    <span className="wrap-anywhere font-medium text-sm">{field.title ?? field.name}</span>
  );
  const optional = !isRequired && <span className="ms-2 text-tertiary text-xs">{t.optional}</span>;
  const hint = description && (
    <p id={`${id}-hint`} className="wrap-anywhere text-tertiary text-xs">
      {description}
    </p>
  );

  if (control === "many") {
    const chosen: unknown[] = Array.isArray(field.default) ? field.default : [];
    return (
      <fieldset className="min-w-0 space-y-1.5" {...described}>
        <legend>
          {title}
          {optional}
        </legend>
        <div className="flex flex-wrap gap-x-5 gap-y-1.5">
          {field.options.map(({ value, label }, index) => (
            <label key={index} className="flex items-center gap-2 text-sm">
              <input
                type="checkbox"
                name={name}
                value={index}
                defaultChecked={chosen.includes(value)}
                className={BOX}
              />
              {label}
            </label>
          ))}
        </div>
        {hint}
      </fieldset>
    );
  }
  return (
    <div className="space-y-1.5">
      <div className="flex items-center">
        {control === "boolean" && (
          <input
            type="checkbox"
            {...{ id, name, ...described }}
            defaultChecked={field.default === true}
            className={clsx(BOX, "me-2")}
          />
        )}
        <label htmlFor={id}>{title}</label>
        {control !== "boolean" && optional}
      </div>
      {control !== "boolean" && <Entry field={field} {...{ id, name, ...described }} />}
      {hint}
    </div>
  );
}

/** A `datetime-local` input takes the wall clock's time, with no zone. */
function wallClock(instant: string): string {
  const date = new Date(instant);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toJSON()?.slice(0, 16) ?? "";
}

function Entry({ field, ...attributes }: FieldProps & { id: string }): ReactNode {
  const t = useStrings(strings);
  const { control, format = "", options, minLength, maxLength } = field;
  const common = { ...attributes, required: field.isRequired, className: controlClass };
  const initial = field.default ?? "";

  if (control === "one") {
    const index = options.findIndex(({ value }) => value === field.default);
    return (
      <select {...common} defaultValue={index < 0 ? "" : index}>
        <option value="">{t.choose}</option>
        {options.map(({ label }, index) => (
          <option key={index} value={index}>
            {label}
          </option>
        ))}
      </select>
    );
  }
  if (control === "number" || control === "integer") {
    const range = {
      min: field.minimum,
      max: field.maximum,
      step: control === "number" ? "any" : 1,
    };
    return <input {...common} {...range} type="number" defaultValue={String(initial)} />;
  }
  const isJson = control === "json";
  if (isJson || String(initial).includes("\n")) {
    return (
      <textarea
        {...common}
        rows={4}
        spellCheck={false}
        placeholder={isJson ? "JSON" : undefined}
        defaultValue={isJson && initial !== "" ? JSON.stringify(initial, null, 2) : String(initial)}
        className={clsx(controlClass, "font-mono")}
      />
    );
  }
  return (
    <input
      {...common}
      {...{ minLength, maxLength }}
      type={INPUT_TYPES.get(format) ?? "text"}
      defaultValue={format === "date-time" ? wallClock(String(initial)) : String(initial)}
    />
  );
}
