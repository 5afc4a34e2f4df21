import { expect, test } from "vitest";
import { dashboardHtml } from "./dashboard-html.ts";

test("the view is one file of under 350 kB that loads no other", async () => {
  const html = await dashboardHtml();
  expect(Buffer.byteLength(html)).toBeLessThan(350_000);
  expect(html).toContain("ui/initialize");
  expect(html).not.toMatch(/<(script|link|img)\b[^>]*\b(src|href)=|@import/);
});
