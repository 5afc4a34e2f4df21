import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { answers, button, converse, insideView, views } from "../support/chat-page.ts";
import { callTool, say } from "../support/model-script.ts";
import { startStack } from "../support/stack.ts";
import { dragAcross, expectRefreshToCount, figure } from "./support/parts.ts";

test("in the chat, a selection reaches the model, the CSV downloads and the range survives a reload", async ({
  page,
}) => {
  const stack = await startStack({ env: { MCP_TOKEN: "secret" } });
  try {
    stack.model.reply(callTool("showDashboard"));
    stack.model.reply(say("All is well."));
    stack.model.reply(say("That was you."));
    await page.goto(stack.url);
    await converse(page, "Is anything wrong?");
    expect(stack.model.lastRequest.messages.at(-1).text).toContain("Status: 0% failed");

    const view = insideView(views(page));
    await expect(figure(view, "Status")).toHaveText("Healthy");
    await expectRefreshToCount(view);
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await expect(view.locator("html")).toHaveAttribute("data-theme", colorScheme);
      const { violations } = await new AxeBuilder({ page }).include("section[data-view]").analyze();
      expect(violations.filter(({ impact }) => ["serious", "critical"].includes(impact))).toEqual(
        [],
      );
    }

    await view.getByRole("radio", { name: "1h" }).check();
    await dragAcross(view.getByRole("figure", { name: "Request rate" }), 0.02, 0.98);
    await view.getByRole("button", { name: "Ask about this" }).click();
    await expect(answers(page).last()).toContainText("That was you.");
    expect(stack.model.lastRequest.raw).toContain("What happened in “Request rate”");
    expect(stack.model.lastRequest.raw).toMatch(/Selected: .*Request rate.*all: mean/);

    await page.reload();
    await expect(view.getByRole("radio", { name: "1h" })).toBeChecked();
    await expectRefreshToCount(view);
    await view.getByRole("button", { name: "Expand" }).click();
    await expect(view.getByRole("button", { name: "Collapse" })).toBeVisible();

    await view.getByRole("button", { name: "Download CSV" }).click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download").click(),
    ]);
    expect(download.suggestedFilename()).toBe("usage-1h.csv");
    expect(await readFile(await download.path(), "utf8")).toMatch(
      /^\uFEFFTime \(UTC\),"Request rate/,
    );
  } finally {
    await stack.stop();
  }
});
