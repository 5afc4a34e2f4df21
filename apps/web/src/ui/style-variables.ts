import type { McpUiStyleVariableKey } from "@modelcontextprotocol/ext-apps";

const either = (light: string, dark: string): string => `light-dark(${light}, ${dark})`;

/**
 * The design tokens. The root layout sets them on the page, `theme.css` gives them Tailwind names,
 * and views are handed this same object, so that an app can look like part of the chat.
 */
export const styleVariables: Record<McpUiStyleVariableKey, string> = {
  "--color-background-primary": either("#ffffff", "#1d1d1c"),
  "--color-background-secondary": either("#f8f8f6", "#262625"),
  "--color-background-tertiary": either("#efefec", "#323230"),
  "--color-background-inverse": either("#1f1f1d", "#f0efec"),
  "--color-background-ghost": either("#ffffff00", "#1d1d1c00"),
  "--color-background-info": either("#eaf2fb", "#1d2c3f"),
  "--color-background-danger": either("#fcefed", "#3a2220"),
  "--color-background-success": either("#ebf6ee", "#1b2f22"),
  "--color-background-warning": either("#fcf4e2", "#352b16"),
  "--color-background-disabled": either("#f1f1ee", "#2b2b2a"),

  "--color-text-primary": either("#1f1f1d", "#edece8"),
  "--color-text-secondary": either("#52514d", "#bebdb7"),
  "--color-text-tertiary": either("#6a6964", "#a09f99"),
  "--color-text-inverse": either("#ffffff", "#1d1d1c"),
  "--color-text-ghost": either("#6a6964", "#a09f99"),
  "--color-text-info": either("#1d5ca3", "#8dbbf2"),
  "--color-text-danger": either("#ad2f24", "#f39d94"),
  "--color-text-success": either("#1f6b3b", "#82cf9c"),
  "--color-text-warning": either("#7d5305", "#e6bd68"),
  "--color-text-disabled": either("#a3a29c", "#6c6b67"),

  "--color-border-primary": either("#d3d2cd", "#4a4a47"),
  "--color-border-secondary": either("#e3e2de", "#3a3a38"),
  "--color-border-tertiary": either("#edece9", "#2f2f2d"),
  "--color-border-inverse": either("#1f1f1d", "#f0efec"),
  "--color-border-ghost": either("#ffffff00", "#1d1d1c00"),
  "--color-border-info": either("#bcd5f0", "#32506f"),
  "--color-border-danger": either("#f0c6c0", "#673630"),
  "--color-border-success": either("#b9dfc4", "#2f5a3d"),
  "--color-border-warning": either("#ecd7a4", "#5f4b20"),
  "--color-border-disabled": either("#e9e8e5", "#323230"),

  "--color-ring-primary": either("#2b6fbd", "#8dbbf2"),
  "--color-ring-secondary": either("#6a6964", "#a09f99"),
  "--color-ring-inverse": either("#ffffff", "#1d1d1c"),
  "--color-ring-info": either("#2b6fbd", "#8dbbf2"),
  "--color-ring-danger": either("#c53a2d", "#f39d94"),
  "--color-ring-success": either("#2a8049", "#82cf9c"),
  "--color-ring-warning": either("#a06d0b", "#e6bd68"),

  // System fonts only: a view may not load the host's font files, and must still match.
  "--font-sans":
    "Inter, 'Inter Variable', ui-sans-serif, system-ui, -apple-system, 'Segoe UI', sans-serif",
  "--font-mono": "ui-monospace, 'SF Mono', Menlo, Consolas, 'Liberation Mono', monospace",
  "--font-weight-normal": "400",
  "--font-weight-medium": "500",
  "--font-weight-semibold": "600",
  "--font-weight-bold": "700",

  "--font-text-xs-size": "0.75rem",
  "--font-text-sm-size": "0.875rem",
  "--font-text-md-size": "1rem",
  "--font-text-lg-size": "1.125rem",
  "--font-heading-xs-size": "0.875rem",
  "--font-heading-sm-size": "1rem",
  "--font-heading-md-size": "1.125rem",
  "--font-heading-lg-size": "1.25rem",
  "--font-heading-xl-size": "1.5rem",
  "--font-heading-2xl-size": "1.75rem",
  "--font-heading-3xl-size": "2.25rem",

  "--font-text-xs-line-height": "1rem",
  "--font-text-sm-line-height": "1.25rem",
  "--font-text-md-line-height": "1.5rem",
  "--font-text-lg-line-height": "1.75rem",
  "--font-heading-xs-line-height": "1.25rem",
  "--font-heading-sm-line-height": "1.5rem",
  "--font-heading-md-line-height": "1.625rem",
  "--font-heading-lg-line-height": "1.75rem",
  "--font-heading-xl-line-height": "2rem",
  "--font-heading-2xl-line-height": "2.25rem",
  "--font-heading-3xl-line-height": "2.75rem",

  "--border-radius-xs": "4px",
  "--border-radius-sm": "6px",
  "--border-radius-md": "8px",
  "--border-radius-lg": "12px",
  "--border-radius-xl": "16px",
  "--border-radius-full": "9999px",
  "--border-width-regular": "1px",

  "--shadow-hairline": `0 0 0 1px ${either("#1f1f1d14", "#ffffff1a")}`,
  "--shadow-sm": `0 1px 2px ${either("#1f1f1d0d", "#00000040")}`,
  "--shadow-md": `0 2px 12px -2px ${either("#1f1f1d14", "#0000004d")}`,
  "--shadow-lg": `0 12px 36px -8px ${either("#1f1f1d2e", "#00000099")}`,
};
