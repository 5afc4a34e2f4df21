// Takes the README's pictures. The model is scripted; the dashboard and its figures are real.
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { button, converse, insideView, views } from "../support/chat-page.ts";
import { chromiumOptions } from "../support/chromium.ts";
import { ROOT } from "../support/find-program.ts";
import { callTool, say } from "../support/model-script.ts";
import { startStack } from "../support/stack.ts";
import { seed } from "./seed.ts";

const HOURS = 60 * 60 * 1000;
const EARLIER = {
  "Draft the release notes": 0.5,
  "Why is checkout slow?": 1,
  "Split the budget for next quarter": 26,
  "Retention by monthly cohort": 70,
  大阪出張の日程: 96,
  "Summarise the incident report": 120,
};

const stack = await startStack({ env: { OPENAI_MODEL: "scripted" } });
const browser = await chromium.launch(chromiumOptions);
try {
  seed(
    stack,
    Object.entries(EARLIER).map(([title, hours], index) => ({
      id: `earlier-${index}`,
      title,
      updatedAt: Date.now() - hours * HOURS,
    })),
  );
  stack.model.otherwise = ({ messages, toolNames }) =>
    messages.at(-1).role === "tool"
      ? [say("This is what the server has handled so far. Press **Refresh** for the latest.")]
      : [
          callTool(
            toolNames.find((name) => name.endsWith("showDashboard")),
            { topic: "usage" },
          ),
        ];

  const page = await browser.newPage({
    viewport: { width: 1280, height: 1020 },
    deviceScaleFactor: 1.5,
  });
  await page.goto(stack.url);
  await converse(page, "Show me the dashboard");
  const dashboard = insideView(views(page));
  for (let presses = 0; presses < 20; presses++) {
    await button(dashboard, "Refresh").click();
    await page.waitForTimeout(1000);
  }
  await page.getByRole("heading", { level: 1 }).click();

  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expect(dashboard.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await page.screenshot({
      path: join(ROOT, `docs/images/chat-${colorScheme}.png`),
      animations: "disabled",
    });
  }
} finally {
  await browser.close();
  await stack.stop();
}
