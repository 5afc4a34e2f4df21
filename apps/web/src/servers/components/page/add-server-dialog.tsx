import type { ReactNode } from "react";
import { live } from "../../../live/components/live.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import type { ServerMethods } from "../../server/server-methods.ts";
import { FormActions } from "../form-actions.tsx";
import { useAction } from "../use-action.ts";
import { strings } from "./strings.ts";

export function AddServerDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const action = useAction();

  async function add(form: FormData): Promise<void> {
    const typed = (name: string): string => String(form.get(name)).trim();
    await live<ServerMethods>().call("servers.add", { name: typed("name"), url: typed("url") });
    onClose();
  }

  return (
    <Dialog open title={t.add} description={t.addHint} onClose={onClose}>
      <form
        className="space-y-4"
        autoComplete="off"
        onSubmit={(event) => {
          event.preventDefault();
          void action.run(() => add(new FormData(event.currentTarget)));
        }}
      >
        <TextField name="name" label={t.name} required maxLength={64} />
        <TextField
          name="url"
          label={t.url}
          type="url"
          required
          placeholder="https://example.com/mcp"
        />
        <FormActions label={t.confirmAdd} action={action} onCancel={onClose} />
      </form>
    </Dialog>
  );
}
