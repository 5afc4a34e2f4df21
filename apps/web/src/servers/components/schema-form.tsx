import { onDemand } from "../../ui/on-demand.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import type { SchemaFormProps } from "./form/fields-form.tsx";

/** A form made from a JSON Schema. Its code loads when one is first shown. */
export const SchemaForm = onDemand<SchemaFormProps>(
  async () => (await import("./form/fields-form.tsx")).FieldsForm,
  () => <Spinner />,
);
