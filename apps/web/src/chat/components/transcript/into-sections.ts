export const SECTION_SIZE = 20;

let lastKey = 0;

export interface Section<Item> {
  key: number;
  items: Item[];
}

/**
 * Groups messages so that each stays in its section however the list grows or is cut at either end:
 * a move would remount it, and reload its views. A section that is unchanged keeps its identity.
 */
export function intoSections<Item extends { id: string }>(
  items: Item[],
  before: Section<Item>[],
): Section<Item>[] {
  const homes = new Map<string, Section<Item>>();
  for (const section of before) for (const { id } of section.items) homes.set(id, section);

  const sections: Section<Item>[] = [];
  for (const item of items) {
    const last = sections.at(-1);
    const hasRoom = last && last.items.length < SECTION_SIZE;
    const key = homes.get(item.id)?.key ?? (hasRoom ? last.key : ++lastKey);
    if (last?.key === key) last.items.push(item);
    else sections.push({ key, items: [item] });
  }

  return sections.map((section) => {
    const old = homes.get(section.items[0]?.id ?? "");
    const same =
      old?.items.length === section.items.length &&
      old.items.every((item, index) => item === section.items[index]);
    return same ? old : section;
  });
}
