import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { usePageInfo } from "../page-context.ts";
import { chooseModel, useChosenModel } from "./model-choice.ts";
import { strings } from "./strings.ts";

export function ModelPicker(): ReactNode {
  const t = useStrings(strings);
  const { models } = usePageInfo();
  const model = useChosenModel(models);
  if (!model) return null;
  if (models.length === 1)
    return <span className="truncate px-2 text-sm text-tertiary">{model}</span>;
  const options = models.map((name) => ({ value: name, label: name }));
  return (
    <Menu
      side="top"
      align="end"
      items={[{ label: t.model, options, value: model, onChange: chooseModel }]}
      trigger={
        <Button
          variant="ghost"
          size="sm"
          aria-label={`${t.model}: ${model}`}
          className="min-w-0 shrink! font-normal"
        >
          <span className="truncate">{model}</span>
          <ChevronDown className="opacity-70" />
        </Button>
      }
    />
  );
}
