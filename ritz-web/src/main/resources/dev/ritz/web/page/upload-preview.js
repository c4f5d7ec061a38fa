// The first rows of an uploaded file, and how they were read.
import { h, note, scrolling } from "../common/dom.js";
import { capitalised } from "../common/numbers.js";
import { inPageWords, remedies } from "./read-options.js";

const ROLES = { source: "From", target: "To" };

/** @param {Preview} preview */
export function firstRows({ table, reading }) {
  if (!table) return reading && note(`It is a file of the kind ${reading.format}, which has no rows to show.`);
  const roleOf = (/** @type {string} */ name) => Object.keys(reading?.columns ?? {}).find((role) => reading?.columns[role] === name);
  const roles = table.columns.map(({ name }) => roleOf(name));
  return [
    scrolling("The first rows", h("table.rows",
      h("thead", h("tr", table.columns.map(({ name }, i) => {
        const role = roles[i];
        const badge = role ? h("span.badge", ROLES[/** @type {Side} */ (role)] ?? capitalised(role)) : h("span.badge.unused", "Not used");
        return h("th", reading && roles.some(Boolean) && badge, table.headed ? name : `Column ${name}`);
      }))),
      h("tbody", table.rows.map((row) => h("tr", row.map((cell) => h("td", h("bdi", cell)))))))),
    table.width > table.columns.length && note(`These are the first ${table.columns.length} of ${table.width} columns.`),
  ];
}

/** @type {(preview: Preview, options: string[], onChange: (options: string[]) => void) => Content} */
export const outcome = ({ problem, notes }, options, onChange) => problem
  ? h("div.outcome.bad", { role: "alert" },
    h("p", h("b", "Ritz cannot use it yet. "), inPageWords(problem)), h("div.chips", remedies(problem, options, onChange)))
  : h("div.outcome", { role: "status" }, notes.map((sentence) => h("p", inPageWords(sentence))));
