import { z } from "zod/mini";

const lenient = <Schema extends z.ZodMiniType>(schema: Schema) =>
  z.catch(z.optional(schema), undefined);
const text = lenient(z.string());
const number = lenient(z.number());
const list = lenient(z.array(z.unknown()));

/** The keywords that a form can honour. One that is malformed counts as absent. */
const keywords = z.catch(
  z.partial(
    z.object({
      type: lenient(z.union([z.string(), z.array(z.string())])),
      title: text,
      description: text,
      format: text,
      default: z.unknown(),
      const: z.unknown(),
      enum: list,
      enumNames: lenient(z.array(z.string())),
      oneOf: list,
      anyOf: list,
      items: z.unknown(),
      minimum: number,
      maximum: number,
      minLength: number,
      maxLength: number,
      minItems: number,
      maxItems: number,
      properties: lenient(z.record(z.string(), z.unknown())),
      required: list,
    }),
  ),
  {},
);
type Keywords = z.infer<typeof keywords>;

export interface Option {
  value: unknown;
  label: string;
}

export interface Field extends Keywords {
  name: string;
  isRequired: boolean;
  /** What no plainer control can hold is typed as JSON. */
  control: "text" | "number" | "integer" | "boolean" | "one" | "many" | "json";
  options: Option[];
}

/** "This or null" is how several schema libraries write "optional". */
function withoutNull(schema: unknown): Keywords {
  const outer = keywords.parse(schema);
  const [only, ...others] = outer.anyOf?.filter((it) => keywords.parse(it).type !== "null") ?? [];
  return only && others.length === 0 ? { ...keywords.parse(only), ...outer } : outer;
}

function optionsOf(schema: Keywords): Option[] {
  const label = (value: unknown): string =>
    typeof value === "string" ? value : JSON.stringify(value);
  if (schema.enum) {
    return schema.enum.map((value, i) => ({ value, label: schema.enumNames?.[i] ?? label(value) }));
  }
  const choices = (schema.oneOf ?? schema.anyOf ?? [schema]).map((it) => keywords.parse(it));
  if (choices.some((choice) => choice.const === undefined)) return [];
  return choices.map(({ const: value, title }) => ({ value, label: title ?? label(value) }));
}

function controlFor(schema: Keywords): Pick<Field, "control" | "options"> {
  const options = optionsOf(schema);
  if (options.length > 0) return { control: "one", options };
  const types = [schema.type].flat().filter((type) => type !== "null");
  const type = types.length === 1 ? types[0] : undefined;
  const items = type === "array" ? optionsOf(keywords.parse(schema.items)) : [];
  if (items.length > 0) return { control: "many", options: items };
  if (type === "number" || type === "integer" || type === "boolean")
    return { control: type, options };
  return { control: type === "string" ? "text" : "json", options };
}

export function fieldsOf(schema: unknown): Field[] {
  const { properties = {}, required = [] } = keywords.parse(schema);
  return Object.entries(properties).map(([name, property]) => {
    const own = withoutNull(property);
    return { ...own, ...controlFor(own), name, isRequired: required.includes(name) };
  });
}

/** Turns what a field's controls hold into its value. Undefined leaves the field out. */
export function readField(field: Field, entries: string[]): unknown {
  const { control, options, isRequired } = field;
  const [entry = ""] = entries;
  // Clearing a box that began ticked is an answer. Leaving an optional one alone is not.
  const isUntouched = entries.length === 0 && !isRequired && field.default == null;
  if (control === "boolean") return isUntouched ? undefined : entries.length > 0;
  if (control === "many") {
    return isUntouched ? undefined : entries.map((index) => options[Number(index)]?.value);
  }
  if (entry === "") return undefined;
  if (control === "one") return options[Number(entry)]?.value;
  if (control === "json") return JSON.parse(entry);
  if (control !== "text") return Number(entry);
  return field.format === "date-time" ? new Date(entry).toISOString() : entry;
}
