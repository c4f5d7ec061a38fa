// One node: its suggestions, a picture of them, its links and the nodes like it.
import { card, fill, h, legend } from "../common/dom.js";
import { arrow, called, graph, hasDirection, nodeFacts, nodeName, reasonAbout, shortName, sideLegend, sought } from "../common/graph.js";
import { linkTable } from "../common/link-table.js";
import { noSuggestions } from "../common/listing.js";
import { capitalised, whole } from "../common/numbers.js";
import { pictureCard } from "../common/picture.js";
import { trustInLists } from "../common/trust.js";
import { go, nodeAddress, whyAddress } from "./address.js";
import { ask } from "./client.js";
import { downloadButtons } from "./downloads.js";
import { filterFields, filterForm } from "./filters.js";
import { head } from "./head.js";
import { MARK_COLUMN } from "./marks.js";
import { linksCard, similarCard } from "./node-cards.js";
import { DRAWN_SUGGESTIONS, nodeScene } from "./node-layout.js";
import { slot } from "./slot.js";

const TOP = 10;

/** @type {(around: Neighbourhood, side: string) => Content} */
function suggestions(around, side) {
  const { nodes, neighbours } = around;
  const [node] = nodes;
  // A link is written from its source, which the node that was asked about need not be.
  const inward = side === "target" && (!graph.directed || graph.types.length > 0);
  const rows = around.suggestions.map((next, k) => {
    const partner = nodes[1 + neighbours + k];
    return { ...next, why: reasonAbout(next.why, partner), partner, id: 1 + neighbours + k, source: inward ? partner : node, target: inward ? node : partner };
  });
  const own = (/** @type {Row} */ row) => /** @type {typeof rows[0]} */ (row);
  const picture = pictureCard({
    title: "Its neighbours and its suggestions",
    layOut: (width, zoom) => nodeScene(around, inward, width, zoom),
    onPick: (id) => go(id > neighbours ? whyAddress(rows[id - neighbours - 1], side) : nodeAddress(nodes[id])),
  }, legend(
    ["near", neighbours < node.degree ? `${neighbours} of its ${whole(node.degree)} neighbours` : "its neighbours"],
    ["new", rows.length > DRAWN_SUGGESTIONS ? `the first ${DRAWN_SUGGESTIONS} suggestions` : "suggested links", "dashed"],
    !graph.twoSided && ["edge", "links between the two", "solid"], ...sideLegend()));
  const table = linkTable({
    partner: inward ? "source" : "target",
    name: (row) => [
      (graph.directed || row.type) && h("span.arrow", `${arrow(row.type, hasDirection(row.type) ? (inward ? "←" : "→") : "—")} `),
      nodeName(own(row).partner), own(row).partner.label && h("span.note", ` ${shortName(own(row).partner)}`),
    ],
    address: (row) => whyAddress(row, side),
    action: MARK_COLUMN,
    onPoint: (row) => picture.highlight(row ? [own(row).id] : []),
  });
  table.show(rows);
  return [
    trustInLists(around.heldOut),
    h("div.columns.listed", card(`Its likeliest ${sought()} links`, rows.length ? table.element : noSuggestions(around.conditions)), picture.element),
  ];
}

/** @type {(name: string, nodeSide?: string) => View} */
export function nodeView(name, nodeSide = "source") {
  const filters = filterForm({ top: TOP, directions: graph.directed && !graph.twoSided });
  const [top, list, saving, known] = [head(name), slot(), h("div"), h("div.halves")];
  const controls = h("div.row.apart.ends", { hidden: "" }, filters.element, saving);

  /** The title stays the same element, since it may have the focus. @param {GraphNode} node */
  function introduce(node) {
    const title = graph.twoSided && !node.label ? capitalised(called(node)) : called(node);
    document.title = document.title.replace(name, () => title);
    fill(top.children[1], title);
    top.append(h("p.muted", nodeFacts(node)));
    fill(known, linksCard(node), similarCard(node));
    controls.hidden = false;
  }

  /** @param {Wanted} wanted */
  function update(wanted) {
    const side = wanted.end ?? nodeSide;
    const fields = { ...filterFields(wanted, TOP), node: name, side };
    filters.show(wanted);
    fill(saving, downloadButtons(["suggestions for", graph.twoSided ? graph.sides[side === "target" ? side : "source"].noun : "", name, wanted.type], "suggest", fields));
    return list.load("Finding its suggestions…", async (signal) => {
      const around = await ask("neighbourhood", fields, { signal }).catch((failure) => {
        // A filter that is refused must stay within reach.
        controls.hidden &&= failure.status !== 400;
        throw failure;
      });
      if (!known.hasChildNodes() && !signal.aborted) introduce(around.nodes[0]);
      return suggestions(around, side);
    });
  }

  return { content: [top, controls, list.element], below: known, update };
}
