import { type ReactNode, useMemo } from "react";
import { useStrings } from "../../../ui/use-strings.ts";
import { strings } from "../strings.ts";
import { FieldControl } from "./field-control.tsx";
import { type Field, fieldsOf, readField } from "./fields.ts";

export interface SchemaFormProps {
  /** The JSON Schema of an object. Each of its properties becomes a field. */
  schema: unknown;
  /** Gets the values, typed as the schema says, once the browser finds them valid. */
  onSubmit: (values: Record<string, unknown>) => void;
  /** Shown below the fields. It should hold a button of type "submit". */
  children: ReactNode;
}

const controlsOf = (form: HTMLFormElement): NodeListOf<HTMLInputElement> =>
  form.querySelectorAll("[name]");

export function FieldsForm({ schema, onSubmit, children }: SchemaFormProps): ReactNode {
  const t = useStrings(strings);
  const fields = useMemo(() => fieldsOf(schema), [schema]);

  function read(field: Field, entries: string[]): { value?: unknown; fault?: string } {
    try {
      const value = readField(field, entries);
      const { control, options, minItems = 0, maxItems = options.length } = field;
      const count = control === "many" && Array.isArray(value) ? value.length : undefined;
      const fits = count === undefined || (count >= minItems && count <= maxItems);
      return fits ? { value } : { fault: t.chooseCount(minItems, maxItems) };
    } catch {
      return { fault: t.notJson };
    }
  }

  function submit(form: HTMLFormElement): void {
    const data = new FormData(form);
    const values = fields.flatMap((field, index) => {
      const { value, fault } = read(field, data.getAll(`field${index}`).map(String));
      if (fault)
        form.querySelector<HTMLInputElement>(`[name=field${index}]`)?.setCustomValidity(fault);
      return value === undefined ? [] : [[field.name, value]];
    });
    if (form.reportValidity()) onSubmit(Object.fromEntries(values));
  }

  return (
    <form
      className="space-y-4"
      autoComplete="off"
      onInput={({ currentTarget }) => {
        for (const control of controlsOf(currentTarget)) control.setCustomValidity("");
      }}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        submit(event.currentTarget);
      }}
    >
      {fields.map((field, index) => (
        <FieldControl key={field.name} field={field} name={`field${index}`} />
      ))}
      {children}
    </form>
  );
}
