// What is known of a node without asking for suggestions: its links, and the nodes like it.
import { bar, card, fill, h, note } from "../common/dom.js";
import { arrow, called, graph } from "../common/graph.js";
import { counted, whole } from "../common/numbers.js";
import { nodeLink } from "./address.js";
import { ask } from "./client.js";
import { actionButton, slot } from "./slot.js";

const LINKS_AT_ONCE = 100;

/** @param {GraphNode} node */
export function linksCard(node) {
  const content = slot("div.stack.tight");
  const fields = { node: node.name, side: node.side, top: LINKS_AT_ONCE };
  content.load("Fetching its links…", async (signal) => {
    const first = await ask("links", fields, { signal });
    const [groups, status] = [h("div.stack.tight"), h("p.note", { role: "status" })];
    /** By the arrow that leads to them. @type {Map<string, HTMLElement>} */
    const lists = new Map();
    let shown = 0;
    const more = actionButton("Show more", async () => add(await ask("links", { ...fields, skip: shown })));

    /** @param {NodeLinks} part */
    function add({ links, count }) {
      for (const link of links) {
        const way = { "→": "Links out", "←": "Links in", "↔": "Links both ways" }[link.arrow] ?? "Links";
        const title = link.type ? `${called(node)} ${arrow(link.type, link.arrow)} …` : way;
        const list = lists.get(title) ?? h("ul.chips");
        if (!lists.has(title)) groups.append(graph.directed || link.type ? h("h3", title) : "", list);
        lists.set(title, list);
        list.append(h("li.chip", nodeLink(link.node)));
      }
      shown += links.length;
      fill(status, shown < count ? `The first ${whole(shown)} of ${whole(count)}.` : count ? `All ${counted(count, "link")}.` : "It has no links.");
      more.hidden = shown >= count;
    }

    add(first);
    return [status, groups, more];
  });
  return h("div.part", { id: "links" }, card("Its links", content.element));
}

/** @param {GraphNode} node */
export function similarCard(node) {
  const content = slot("div.stack.tight");
  content.load("Comparing it with other nodes…", async (signal) => {
    const rows = await ask("similar", { node: node.name, side: node.side }, { signal });
    if (!rows.length) return note("No other node has anything in common with it.");
    return [
      note("From 0, for nothing in common, to 1."),
      h("ul.bars", rows.map((row) => h("li",
        h("span", nodeLink({ ...node, name: row.target, label: row.target_label ?? "" }), h("span.note.gloss", row.why)),
        bar(0, row.similarity, "near"), h("span.number", row.similarity.toFixed(2))))),
    ];
  });
  return h("div.part", { id: "similar" }, card("Nodes like it", content.element));
}
