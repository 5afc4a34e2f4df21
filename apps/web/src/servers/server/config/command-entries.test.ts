import { expect, test } from "vitest";
import { commandEntries } from "./command-entries.ts";

const namesOf = (...urls) => commandEntries(urls, { name: "dashboard" }).map(({ name }) => name);

test("a server from the command line is named for its address, and is not trusted", () => {
  expect(commandEntries(["http://localhost:8000/mcp"], { name: "dashboard" })).toMatchObject([
    { name: "localhost:8000", trust: false, target: { url: "http://localhost:8000/mcp" } },
  ]);
  expect(namesOf("https://a.test/maps/mcp/", "https://a.test/")).toEqual(["a.test/maps", "a.test"]);
});

test("long addresses and queries get short, distinct names that show no key", () => {
  const long = `https://a.test/${"x".repeat(80)}`;
  const names = namesOf(`${long}1`, `${long}2`, "https://a.test?key=one", "https://a.test?key=two");
  expect(new Set(names).size).toBe(4);
  for (const name of names) expect(name).toMatch(/^[^=]{1,64}$/);
});
