import { expect } from "@playwright/test";
import { answers, button, composer, converse, userMessages } from "../support/chat-page.ts";
import { say, wait } from "../support/model-script.ts";
import { open, sidebar, test } from "./chat-test.ts";
import { seed } from "./seed.ts";

const file = (name, mimeType, content) => ({ name, mimeType, buffer: Buffer.from(content) });
const picture = (page) => page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 40 } });

async function attach(page, ...files) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Attach files").click();
  await (await chooser).setFiles(files);
}

test("Enter sends, but not with Shift, nor while an input method is composing", async ({
  page,
  stack,
}) => {
  await open(page);
  await expect(composer(page)).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.type("Osaka");
  await page.keyboard.press("Shift+Enter");

  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", {
    text: "おおさか",
    selectionStart: 4,
    selectionEnd: 4,
  });
  await browser.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 13,
  });
  await browser.send("Input.insertText", { text: "大阪" });
  // Safari's order: the composition ends first, and then its Enter arrives with code 229.
  await browser.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await expect(composer(page)).toHaveValue("Osaka\n大阪");
  await expect(composer(page)).toHaveCSS("height", "48px");

  await page.keyboard.press("Enter");
  await expect(answers(page)).toContainText("Done.");
  expect(stack.model.requests.map(({ messages }) => messages.at(-1).text)).toEqual(["Osaka\n大阪"]);
});

test("typing goes on undisturbed through a new chat's first answer", async ({ page, stack }) => {
  const rest = Promise.withResolvers();
  stack.model.reply(say("First half."), wait(rest.promise), say(" Second half."));
  await open(page);
  await page.keyboard.type("Question\nA follow");
  await expect(page).toHaveURL(/\/c\/\w+$/);
  await expect(answers(page)).toContainText("First half.");
  await page.keyboard.press("Enter");
  rest.resolve();
  await expect(answers(page)).toHaveAttribute("aria-busy", "false");
  await page.keyboard.type("-up");

  await expect(composer(page)).toHaveValue("A follow-up");
  await expect(userMessages(page)).toHaveText("Question");
  await button(page, "New chat").click();
  await expect(composer(page)).toHaveValue("");
});

test("each conversation keeps its own draft, files included, across a switch and a reload", async ({
  page,
  stack,
}) => {
  seed(stack, [{ id: "trip" }]);
  await open(page);
  await composer(page).fill("For a new chat");
  await attach(page, file("notes.txt", "text/plain", "Notes"));
  await expect(button(page, "Remove notes.txt")).toBeVisible();
  await sidebar(page).getByRole("link", { name: "trip" }).click();
  await expect(composer(page)).toHaveValue("");
  await composer(page).fill("For the trip");

  await page.reload();
  await expect(composer(page)).toHaveValue("For the trip");
  await expect(composer(page)).toBeFocused();
  await button(page, "New chat").click();
  await expect(composer(page)).toHaveValue("For a new chat");
  await expect(button(page, "Remove notes.txt")).toBeVisible();
});

test("a message that is refused or cut off comes back to the composer, with the reason", async ({
  page,
}) => {
  let online = true;
  await page.routeWebSocket("**/api/live", (socket) => {
    if (!online) return socket.close();
    const host = socket.connectToServer();
    socket.onMessage((frame) => {
      online = !frame.includes("Into the void");
      if (online) host.send(frame);
      else socket.close();
    });
  });
  await open(page);
  await converse(page, "Hello");
  await composer(page).fill("Into the void");
  await composer(page).press("Enter");
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    "connection to Casement was lost",
  );
  await expect(composer(page)).toHaveValue("Into the void");
  await expect(userMessages(page)).toHaveText("Hello");
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  online = true;
  await expect(page.getByText("Reconnecting…")).toBeHidden();
});

test("images and text files, chosen, pasted or dropped, reach the model and come back after a reload", async ({
  page,
  stack,
}) => {
  await open(page);
  await attach(
    page,
    file("photo.png", "image/png", await picture(page)),
    file("main.ts", "video/mp2t", "\ufeffconst city = '大阪';\r\n"),
    file("mistake.txt", "text/plain", "Not this one"),
  );
  await button(page, "Remove mistake.txt").click();
  for (const name of ["pasted", "dropped"]) {
    await composer(page).evaluate((box, name) => {
      const data = new DataTransfer();
      data.items.add(new File([`The ${name} text`], `${name}.md`));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      box.dispatchEvent(
        name === "pasted" ? new ClipboardEvent("paste", init) : new DragEvent("drop", init),
      );
    }, name);
    await expect(button(page, `Remove ${name}.md`)).toBeVisible();
  }
  await converse(page, "Look at these");

  const { raw } = stack.model.lastRequest;
  for (const text of [
    "data:image/png;base64,",
    "const city = '大阪';",
    "The pasted text",
    "The dropped text",
  ]) {
    expect(raw).toContain(text);
  }
  expect(raw).not.toContain("Not this one");
  await page.reload();
  await expect(userMessages(page).getByRole("img", { name: "photo.png" })).toHaveJSProperty(
    "naturalWidth",
    40,
  );
  await expect(userMessages(page)).toContainText("main.ts");
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(0);
});

test("a file that cannot be attached is named with the cause, and the others stay", async ({
  page,
}) => {
  await open(page);
  const megabytes = (name, count) => file(name, "text/plain", "a".repeat(count * 2 ** 20));
  await attach(
    page,
    file("good.txt", "text/plain", "Fine"),
    file("empty.txt", "text/plain", ""),
    file("notepad.txt", "text/plain", Buffer.from("\ufeffHello", "utf16le")),
    file("report.pdf", "application/pdf", "%PDF-1.7\0\0"),
    file("fake.png", "image/png", "Not a picture"),
    megabytes("huge.log", 11),
  );
  const alert = page.getByRole("main").getByRole("alert");
  for (const reason of [
    "empty.txt is empty",
    "notepad.txt is neither UTF-8 text",
    "report.pdf is neither UTF-8 text",
    "fake.png is damaged",
    "huge.log is larger than 10 MB",
  ]) {
    await expect(alert).toContainText(reason);
  }
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(1);

  await attach(
    page,
    ...Array.from({ length: 10 }, (_, index) => file(`${index}.txt`, "text/plain", "x")),
  );
  await expect(alert).toHaveText("9.txt was not attached: the limit is 10 files.");
});
