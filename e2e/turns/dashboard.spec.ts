import { expect, test } from "@playwright/test";
import { answers, composer, converse, views } from "../support/chat-page.ts";
import { expectRefreshToChangeRequests, openDashboard } from "../support/dashboard-view.ts";
import { callTool, say, think } from "../support/model-script.ts";
import { startStack } from "../support/stack.ts";

for (const api of ["responses", "chat"] as const) {
  test(`over ${api}, asking for the dashboard shows it on another site, and Refresh works`, async ({
    page,
  }) => {
    const stack = await startStack({ api });
    try {
      stack.model.reply(think("They want metrics."), callTool("showDashboard", { topic: "usage" }));
      stack.model.reply(say("Here it is."));
      await page.goto(stack.url);
      await expect(await converse(page, "Show me the dashboard")).toContainText("Here it is.");
      await expect(answers(page)).toContainText("240 in · 60 out");

      const proxy = new URL(await views(page).locator("iframe").getAttribute("src"));
      expect(proxy.hostname).toMatch(/^\w+\.localhost$/);
      expect(proxy.port).toBe(stack.env.SANDBOX_PORT);
      await expectRefreshToChangeRequests(page);

      const [first, second] = stack.model.requests;
      expect(stack.model.requests.map((request) => request.api)).toEqual([api, api]);
      expect(first.authorization).toBe("Bearer test-key");
      expect(first.toolNames).toContain("showDashboard");
      expect(first.raw + second.raw).not.toContain("refreshDashboardData");
      expect(second.messages.at(-1)).toMatchObject({
        role: "tool",
        text: expect.stringContaining("Requests"),
      });
      expect(second.raw.includes("sealed-reasoning")).toBe(api === "responses");
    } finally {
      await stack.stop();
    }
  });
}

test("with no model, the dashboard opens from the start page and comes back after a restart", async ({
  page,
}) => {
  const stack = await startStack({ api: "none" });
  try {
    await page.goto(stack.url);
    await expect(page.getByText("OPENAI_API_KEY").first()).toBeVisible();
    await expect(composer(page)).toBeVisible();
    await openDashboard(page);
    await expectRefreshToChangeRequests(page);
    await expect(page).toHaveURL(/\/c\/\w+$/);

    await stack.web.restart();
    await page.reload();
    await expectRefreshToChangeRequests(page);
    expect(stack.model.requests).toEqual([]);
  } finally {
    await stack.stop();
  }
});
