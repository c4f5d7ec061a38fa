// The controls that narrow a list. They write to the address, and stay in place while the list is loaded again.
import { field, h, menu } from "../common/dom.js";
import { graph } from "../common/graph.js";
import { NO_PAIR, changed, go } from "./address.js";

const OPERATORS = [["=", "is"], ["!=", "is not"], [">=", "is at least"], ["<=", "is at most"]];
const SPANS = [["", "The usual time"], ["1d", "A day"], ["7d", "A week"], ["30d", "30 days"], ["90d", "90 days"], ["365d", "A year"]];

/** The fields of a request for suggestions. @type {(wanted: Wanted, usualTop: number) => Fields} */
export const filterFields = ({ top, type, least, horizon, column = graph.columns[0], is = "=", value }, usualTop) =>
  ({ top: top ?? usualTop, type, minConfidence: least, horizon, where: value ? `${column}${is}${value}` : null });

/** @type {(name: string, options: string[][]) => HTMLSelectElement} */
const choice = (name, options) => menu({ name }, options);

/** @param {{top: number, suggests?: boolean, directions?: boolean}} options */
export function filterForm({ top, suggests = true, directions = false }) {
  const typed = suggests && graph.types.length > 0;
  const lengths = [10, 25, 50, 100].map((length) => [length === top ? "" : String(length), `Top ${length}`]);
  const element = h("form.row.filters.controls", { "aria-label": "Filters", onsubmit: (event) => event.preventDefault() },
    field("How many", choice("top", lengths)),
    typed && field("Type of link", choice("type", [["", "Any type"], ...graph.types.map((type) => [type, type])])),
    typed && directions && field("Direction", choice("end", [["", "From this node"], ["target", "To this node"]])),
    suggests && field("Confidence", choice("least", [["", "Any"], ...[10, 25, 50, 75, 90].map((least) => [`${least / 100}`, `At least ${least}%`])])),
    suggests && graph.timed && field("Within", graph.dates ? choice("horizon", SPANS) : h("input", { name: "horizon", size: 10, placeholder: "The usual time" })),
    suggests && graph.columns.length > 0 && [
      field("Only nodes whose", choice("column", graph.columns.map((column) => [column, column]))),
      field("Comparison", choice("is", OPERATORS)),
      field("Value", h("input", { name: "value", size: 10, placeholder: "Any" })),
    ]);
  const controls = /** @type {(HTMLSelectElement | HTMLInputElement)[]} */ ([...element.elements]);
  element.addEventListener("change", () =>
    go(changed({ ...NO_PAIR, ...Object.fromEntries(controls.map(({ name, value }) => [name, value.trim()])) })));

  /** @param {Wanted} wanted */
  function show(wanted) {
    for (const control of controls) {
      control.value = wanted[control.name] ?? "";
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = Math.max(0, [...control.options].findIndex((option) => !option.value));
    }
  }

  return { element, show };
}
