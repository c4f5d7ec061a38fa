// The two lists of the whole graph: its best links, and those that look wrong.
import { card, fill, h, note } from "../common/dom.js";
import { graph, linkCounts } from "../common/graph.js";
import { AUDIT_TITLE, listingView, overallTitle } from "../common/listing.js";
import { whole } from "../common/numbers.js";
import { nodeLink, whyAddress } from "./address.js";
import { ask } from "./client.js";
import { downloadButtons } from "./downloads.js";
import { filterFields, filterForm } from "./filters.js";
import { head } from "./head.js";
import { MARK_COLUMN } from "./marks.js";
import { slot } from "./slot.js";

const TOP = 25;
/** A list of the whole graph goes through every node. Above this many, merely opening the page must not start that. */
const MOST_NODES_UNASKED = 20_000;
const PATIENT = { seconds: 1800 };

let largeListsWanted = false;

/**
 * @param {{title: string, audit: boolean, waiting: string, file: string}} kind
 * @param {Content} [below]
 * @returns {View}
 */
function listView({ title, audit, waiting, file }, below) {
  const filters = filterForm({ top: TOP, suggests: !audit });
  const [list, saving] = [slot(), h("div")];

  /** @param {Wanted} wanted */
  function update(wanted) {
    const fields = audit ? { top: wanted.top ?? TOP } : filterFields(wanted, TOP);
    filters.show(wanted);
    if (graph.nodes > MOST_NODES_UNASKED && !largeListsWanted) {
      const onclick = () => {
        largeListsWanted = true;
        update(wanted);
      };
      return list.show(h("div.card", h("p", `This list goes through all ${whole(graph.nodes)} nodes, which can take minutes.`),
        h("p", h("button.primary", { onclick }, "Draw up the list"))));
    }
    fill(saving, downloadButtons([file, wanted.type], audit ? "audit" : "suggest", audit ? fields : { ...fields, overall: true }, PATIENT));
    return list.load(waiting, async (signal) =>
      listingView(await ask("listing", { ...fields, audit }, { ...PATIENT, signal }), { address: whyAddress, action: MARK_COLUMN }));
  }

  return { content: [head(title), h("div.row.apart.ends", filters.element, saving), list.element], below, update };
}

export function bestView() {
  const hubs = slot();
  /** @type {(Side | undefined)[]} */
  const sides = graph.twoSided ? ["source", "target"] : [undefined];
  hubs.load("Finding the most linked nodes…", async (signal) => {
    const found = await Promise.all(sides.map((side) => ask("nodes", { top: 12 / sides.length, side }, { signal })));
    return h("ul.chips", found.flat().map((node) => h("li.chip", nodeLink(node), h("span.muted", ` · ${linkCounts(node)}`))));
  });
  return listView({ title: overallTitle(), audit: false, waiting: "Looking through the whole graph…", file: "best links" },
    h("div.controls", card("Or start from a node", note("These have the most links. The search box at the top finds any other."), hubs.element)));
}

export const auditView = () => listView({
  title: AUDIT_TITLE, audit: true, file: "links that look wrong",
  waiting: "Hiding each link in turn to see whether Ritz would expect it. The first time, this takes longer than training did…",
});
