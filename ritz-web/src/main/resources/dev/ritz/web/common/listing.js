// Suggested or doubted links: a table to search, beside a picture of its current page.
import { fill, h, legend, note } from "./dom.js";
import { called, reasonAbout, sideLegend, sought } from "./graph.js";
import { PAGE_ROWS, linkTable } from "./link-table.js";
import { listingScene } from "./listing-layout.js";
import { counted, whole } from "./numbers.js";
import { pictureCard } from "./picture.js";
import { trustInAudit, trustInLists, trustOverall } from "./trust.js";

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const AUDIT_TITLE = "Links that look wrong";

export const overallTitle = () => `The likeliest ${sought()} links`;

/** @param {string[]} conditions what the question asked of a suggestion, in words */
export const noSuggestions = (conditions) => h("p.empty", conditions.length
  ? `There is no suggestion that meets what was asked: ${conditions.join("; ")}.`
  : "There is nothing to suggest: every link that could be added is there already, or is ruled out.");

/** Whole names come before parts of names. @type {(nodes: GraphNode[], rows: ListedRow[], text: string) => Found} */
function search(nodes, rows, text) {
  const wanted = plain(text);
  const grades = nodes.map((node) => {
    const names = [node.name, node.label, called(node)];
    if (names.includes(text)) return 0;
    return names.map(plain).includes(wanted) ? 1 : [node.name, node.label].some((name) => plain(name).includes(wanted)) ? 2 : 3;
  });
  const grade = (/** @type {Row} */ row) => Math.min(.../** @type {ListedRow} */ (row).ends.map((id) => grades[id]));
  const found = rows.filter((row) => grade(row) < 3);
  const exact = found.filter((row) => grade(row) < 2).length;
  const partial = found.length > exact && `${counted(found.length - exact, "row")} with a name that only contains it`;
  return { rows: found, grade, sentence: `${exact ? counted(exact, "row") : "No row"} for “${text}”${partial ? `; below, ${partial}` : ""}.` };
}

/** @type {(listing: Listing, options?: TableOptions) => Content} */
export function listingView(listing, options = {}) {
  const { nodes, audit, heldOut } = listing;
  const rows = listing.rows.map((row) => {
    const [source, target] = row.ends.map((id) => nodes[id]);
    return { ...row, source, target, why: reasonAbout(row.why, source.side === listing.side ? target : source) };
  });
  if (!rows.length) return h("div.card", audit ? h("p.empty", "No link looks wrong.") : noSuggestions(listing.conditions));

  /** @type {ListedRow[]} */
  let page = [];
  const cap = listing.leftOut > 0 &&
    `This report holds only the ${whole(rows.length)} most confident links; the command's output has ${counted(listing.leftOut, "row")} more.`;
  const status = h("p.note.found", { role: "status" }, cap);
  const input = h("input", { type: "search", "aria-label": "Search this list", placeholder: "Search this list", oninput: searchAgain });
  const tint = audit ? "down" : "new";
  const picture = pictureCard({ title: rows.length > PAGE_ROWS ? `${PAGE_ROWS} rows at a time, drawn` : "The same, drawn", layOut: (width, zoom) => listingScene(listing, page, width, zoom), onPick },
    legend([tint, audit ? "doubted links" : "suggested links", "dashed"], ["edge", "existing links", "solid"],
      ["accent", "their ends"], ["edge", "some nodes between them"], ...sideLegend()));
  const table = linkTable({
    ...options,
    doubts: audit,
    onPoint: (row) => picture.highlight(row ? [.../** @type {ListedRow} */ (row).ends, .../** @type {ListedRow} */ (row).via] : []),
    onPage: (shown) => {
      page = /** @type {ListedRow[]} */ (shown);
      picture.element.hidden = page.length === 0;
      picture.redraw();
    },
  });

  /** @param {Found} found */
  function show(found) {
    fill(status, [found.sentence, cap].filter(Boolean).join(" ") || null);
    table.show(found.rows, found.grade);
  }

  function searchAgain() {
    const text = input.value.trim();
    show(text ? search(nodes, rows, text) : { rows, sentence: "" });
  }

  /** @param {number} id */
  function onPick(id) {
    const own = rows.filter((row) => row.ends.includes(id) || row.via.includes(id));
    input.value = called(nodes[id]);
    show({ rows: own, sentence: `${counted(own.length, "row")} with “${input.value}” at an end or between the ends.` });
  }

  table.show(rows);
  return [
    heldOut ? (listing.overall ? trustOverall(heldOut, rows) : trustInLists(heldOut)) : trustInAudit(listing.meaning),
    h("div.columns.listed",
      h("section.card",
        h("div.row.apart", h("h2", counted(rows.length, audit ? "link" : "suggestion")), h("div.controls", input)),
        listing.conditions.length > 0 && note(`Asked for: ${listing.conditions.join("; ")}.`),
        !listing.overall && listing.askedCount !== 1 &&
          note("A rank is the place in one node's list.", listing.merged > 0 && " A pair that is in the lists of both its nodes stands here once."),
        status, table.element),
      picture.element),
  ];
}
