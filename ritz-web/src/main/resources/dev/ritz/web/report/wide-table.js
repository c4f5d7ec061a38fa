// A table that scrolls sideways. Paper cannot, so it gets the columns in several tables.
import { fill, h, scrolling } from "../common/dom.js";

const PRINTED_COLUMNS = 6;

/**
 * @template C
 * @param {string} label
 * @param {C[]} columns
 * @param {(columns: C[]) => HTMLElement} table
 */
export function wideTable(label, columns, table) {
  const tables = h("div.prints-whole", table(columns));
  const parts = d3.range(0, columns.length, PRINTED_COLUMNS).map((first) => columns.slice(first, first + PRINTED_COLUMNS));
  tables.addEventListener("print", () => fill(tables, parts.map(table)));
  tables.addEventListener("printed", () => fill(tables, table(columns)));
  return scrolling(label, tables);
}
