// A table of links with their confidences and reasons, to sort and to page through. On paper it has all its rows.
import { bar, fill, h, keepingFocus } from "./dom.js";
import { called, graph, linkName } from "./graph.js";
import { capitalised, percent, whole } from "./numbers.js";

export const PAGE_ROWS = 25;
const { compare } = new Intl.Collator("en", { numeric: true });

/** @type {Record<string, (a: Row, b: Row) => number>} */
const ORDERS = {
  source: (a, b) => compare(called(a.source), called(b.source)),
  target: (a, b) => compare(called(a.target), called(b.target)),
  confidence: (a, b) => (a.confidence ?? 0) - (b.confidence ?? 0),
};

/** @param {Side} end */
function endTitle(end) {
  if (graph.twoSided) return capitalised(graph.sides[end].noun);
  return (graph.directed ? { source: "From", target: "To" } : { source: "First node", target: "Second node" })[end];
}

/** @param {TableOptions} options */
export function linkTable({ name = linkName, partner, address, action, doubts = false, onPage, onPoint }) {
  /** @type {Row[]} */
  let rows = [];
  /** Rows of a lower grade come first in any order. @type {(row: Row) => number} */
  let grade = () => 0;
  let [order, sign, first] = ["confidence", -1, 0];
  const [head, body] = [h("thead"), h("tbody")];
  const [above, below] = [h("div.pager.controls"), h("div.pager.controls")];
  const element = h("div.stack.tight.prints-whole", { onprint: () => fill(body, rows.map(line)), onprinted: show },
    above, h("table.links", head, body), below);

  /** @param {Row} row */
  function line(row) {
    const [enter, leave] = [() => onPoint?.(row), () => onPoint?.(null)];
    return h("tr", { onmouseenter: enter, onfocusin: enter, onmouseleave: leave, onfocusout: leave },
      h("td.number.note", row.rank),
      h("td.named", address ? h("a.pair", { href: address(row) }, name(row)) : h("span.pair", name(row)), h("span.note.why", row.why)),
      h("td.number.chance", percent(row.confidence), bar(0, row.confidence ?? 0, doubts ? "down" : "new")),
      action && h("td.controls", action.cell(row)));
  }

  /** @type {(selector: string, titles: Record<string, string>) => HTMLElement} */
  function sorter(selector, titles) {
    const sortBy = (/** @type {string} */ key) => () => {
      [order, sign, first] = [key, key === order ? -sign : (key === "confidence" ? -1 : 1), 0];
      show();
    };
    return h(selector, { "aria-sort": order in titles ? (sign > 0 ? "ascending" : "descending") : null },
      Object.entries(titles).map(([key, title]) =>
        h("button", { id: `sort-${key}`, onclick: sortBy(key) }, title, key === order && (sign > 0 ? " ▲" : " ▼"))));
  }

  /** A button that has nowhere to go keeps the focus, which a disabled one would drop. @param {string} place */
  function pager(place) {
    /** @type {(text: string, to: number) => HTMLElement} */
    const button = (text, to) => {
      const possible = to >= 0 && to < rows.length;
      const onclick = () => {
        if (!possible) return;
        first = to;
        show();
        above.scrollIntoView({ block: "nearest" });
      };
      return h("button", { id: `${text}-${place}`, "aria-disabled": !possible, onclick }, text);
    };
    return rows.length > PAGE_ROWS && [
      h("span.note", `${whole(first + 1)}–${whole(Math.min(rows.length, first + PAGE_ROWS))} of ${whole(rows.length)}`),
      button("Previous", first - PAGE_ROWS), button("Next", first + PAGE_ROWS),
    ];
  }

  function show() {
    rows.sort((a, b) => grade(a) - grade(b) || sign * (ORDERS[order](a, b) || b.rank - a.rank));
    const page = rows.slice(first, first + PAGE_ROWS);
    element.hidden = rows.length === 0;
    keepingFocus(() => {
      fill(head, h("tr", h("th.number", "Rank"), sorter("th", partner ? { [partner]: "Node" } : { source: endTitle("source"), target: endTitle("target") }),
        sorter("th.number", { confidence: doubts ? "Chance it is wrong" : "Confidence" }), action && h("th.controls", action.title)));
      fill(body, page.map(line));
      fill(above, pager("above"));
      fill(below, pager("below"));
    });
    onPage?.(page);
  }

  return {
    element,
    /** @type {(others: Row[], grading?: (row: Row) => number) => void} */
    show(others, grading = () => 0) {
      [rows, grade, first] = [[...others], grading, 0];
      show();
    },
  };
}
