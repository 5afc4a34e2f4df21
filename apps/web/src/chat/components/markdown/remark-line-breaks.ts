import type { Root } from "mdast";
import { visit } from "unist-util-visit";

/** Models write `<br>` in table cells, where Markdown has no line break of its own. */
export function remarkLineBreaks(): (tree: Root) => void {
  return (tree) =>
    visit(tree, "html", (node, index, parent) => {
      if (parent && index !== undefined && /^<br\s*\/?>$/i.test(node.value)) {
        parent.children[index] = { type: "break" };
      }
    });
}
