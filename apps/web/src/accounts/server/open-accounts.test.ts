import { readSettings } from "@casement/service";
import { expect, test, vi } from "vitest";
import { webSettings } from "../../settings.ts";

vi.mock("better-auth", () => {
  throw new Error("better-auth was loaded.");
});

test("better-auth is loaded only with accounts on", async () => {
  const { openAccounts } = await import("./open-accounts.ts");
  const open = (webUrl) => openAccounts({ settings: readSettings(webSettings, {}), webUrl });
  expect((await open("http://localhost:3000")).enabled).toBe(false);
  await expect(open("https://chat.example.com")).rejects.toMatchObject({
    cause: { message: "better-auth was loaded." },
  });
});
