import * as fc from "fast-check";
import { expect, test } from "vitest";
import { intoSections, SECTION_SIZE } from "./into-sections.ts";

const change = fc.tuple(fc.constantFrom("prepend", "append", "cutStart", "cutEnd"), fc.nat(45));
const keysById = (sections) =>
  new Map(sections.flatMap(({ key, items }) => items.map(({ id }) => [id, key])));

test("a message never changes section, however the list grows or is cut", async () => {
  await fc.assert(
    fc.property(fc.array(change, { maxLength: 20 }), (changes) => {
      let [items, sections, lastId] = [[], [], 0];
      for (const [kind, count] of changes) {
        const fresh = Array.from({ length: count }, () => ({ id: String(++lastId) }));
        items = {
          prepend: [...fresh, ...items],
          append: [...items, ...fresh],
          cutStart: items.slice(count),
          cutEnd: items.slice(0, count),
        }[kind];
        const before = keysById(sections);
        sections = intoSections(items, sections);

        expect(sections.flatMap((section) => section.items)).toEqual(items);
        expect(new Set(sections.map(({ key }) => key)).size).toBe(sections.length);
        expect(sections.every((section) => section.items.length <= SECTION_SIZE)).toBe(true);
        expect([...keysById(sections)].every(([id, key]) => (before.get(id) ?? key) === key)).toBe(
          true,
        );
      }
    }),
    { seed: 1 },
  );
});

test("a change to the last message leaves the other sections as they were", () => {
  const items = Array.from({ length: 50 }, (_, index) => ({ id: String(index) }));
  const before = intoSections(items, []);
  const after = intoSections(items.with(-1, { id: "49" }), before);
  expect(after.map((section, index) => section === before[index])).toEqual([true, true, false]);
});
