import { expect, test } from "vitest";
import { parseCommand } from "./parse-command.ts";

test("--server may be repeated, in either spelling, and after pnpm's --", () => {
  expect(parseCommand(["--", "--server", "http://a.test/mcp", "--server=https://b.test"])).toEqual({
    name: "start",
    servers: ["http://a.test/mcp", "https://b.test"],
  });
});

test.each([
  ["--port 80", "Unknown option '--port'. See casement --help."],
  ["--server", "argument missing. See casement --help."],
  ["--server localhost:8000/mcp", "--server takes a whole address"],
  ["--server http://a.test http://b.test", "Put --server before each address"],
  ["copy", "Unknown command 'copy'"],
  ["copy-store --server http://a.test", "copy-store takes no --server"],
])("casement %s is refused with its cause", (line, message) => {
  expect(() => parseCommand(line.split(" "))).toThrow(message);
});
