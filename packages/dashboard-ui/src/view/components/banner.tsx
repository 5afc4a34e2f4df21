import { TriangleAlert } from "lucide";
import type { JSX } from "preact";
import { useText } from "../text/create-text.ts";
import { Icon } from "./icon.tsx";

interface BannerProps {
  heading: string;
  detail?: string;
  onRetry?(): void;
}

export function Banner({ heading, detail, onRetry }: BannerProps): JSX.Element {
  const text = useText();
  return (
    <div class="banner" role="alert">
      <Icon shape={TriangleAlert} />
      <p>
        <strong>{heading}</strong>
        {detail}
      </p>
      {onRetry && (
        <button type="button" class="button" onClick={onRetry}>
          {text.retry}
        </button>
      )}
    </div>
  );
}
