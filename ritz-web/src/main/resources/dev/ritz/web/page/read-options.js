// The choices of how to read an uploaded file. Each is an option of `ritz train`, kept as it would be typed.
import { field, flag, folded, h, menu } from "../common/dom.js";

/** What the reader of the page calls each option. @type {Map<string, string>} */
const TITLES = new Map(Object.entries({
  "source-column": "From", "target-column": "To", "type-column": "Type", "weight-column": "Weight", "time-column": "Time",
  "link-column": "Link or not (1 or 0)", "group-column": "Group", "member-column": "Members", "label-column": "Name to show",
  "delimiter": "Separator", "encoding": "Encoding", "sheet": "Sheet", "date-format": "Date pattern", "decimal-mark": "Decimal mark",
  "bad-rows": "Rows that are no link", "merge": "Repeated links", "dislike-below": "Dislike below", "min-weight": "Least weight",
  "model": "Method", "nodes": "Table of nodes", "target-nodes": "Table of the second side", "keep-column": "Filter by",
}));

/** Options without a value, of which one in a group can hold. @type {Record<string, Record<string, string>>} */
const FLAGS = {
  "Sides": { "--no-bipartite": "One kind of node", "--bipartite": "Two kinds, as users and films" },
  "Direction": { "--undirected": "Links go both ways", "--directed": "Links go one way" },
  "First row": { "--header": "Names the columns", "--no-header": "Is data" },
  "Layout": { "--triples": "Head, type and tail", "--matrix": "A matrix", "--adjacency-lists": "A node and its neighbours" },
};

/** @param {string} option */
const groupOf = (option) => Object.keys(FLAGS).find((title) => option in FLAGS[title]) ?? option.split("=")[0];

/** @type {(options: string[], more: string[]) => string[]} */
const overridden = (options, more) => [...options.filter((old) => !more.map(groupOf).includes(groupOf(old))), ...more];

/** A message names options as a terminal does, and here they get the names of their controls. @param {string} text */
export const inPageWords = (text) => text.replace(/(?<=^|[\s`(])--([a-z-]+)/g, (option, name) => {
  const group = groupOf(option);
  const title = group in FLAGS ? `${group}: ${FLAGS[group][option].toLowerCase()}` : TITLES.get(name);
  return title ? `“${title}”` : option;
}).replaceAll("`", "");

/**
 * A button for each set of options that a message proposes.
 * @type {(message: string, options: string[], onChange: (options: string[]) => void) => Content}
 */
export const remedies = (message, options, onChange) => [...message.matchAll(/`(--[^`]+)`/g)].map(([, proposal]) => {
  const more = proposal.split(/ (?=--)/).map((option) => option.replace(" ", "="));
  const known = more.every((option) => groupOf(option) in FLAGS || (option.includes("=") && TITLES.has(groupOf(option).slice(2))));
  return known && h("button", { type: "button", onclick: () => onChange(overridden(options, more)) },
    proposal.split(/ (?=--)/).map((option) => inPageWords(option).replace(/[“”]/g, "")).join(", "));
});

/** @type {(preview: Preview, options: string[], onChange: (options: string[]) => void) => Record<"main" | "more" | "nodes" | "method", Content>} */
export function optionControls({ table, reading }, options, onChange) {
  /** @type {(group: string, prefix: string) => (event: Event) => void} */
  const setter = (group, prefix) => (event) => {
    const value = /** @type {HTMLInputElement} */ (event.target).value.trim();
    onChange([...options.filter((old) => groupOf(old) !== group), ...(value ? [prefix + value] : [])]);
  };
  const valueOf = (/** @type {string} */ name) => options.find((option) => groupOf(option) === `--${name}`)?.slice(name.length + 3) ?? "";
  const automatic = (/** @type {string | null | undefined} */ found) => ["", found ? `${found} (auto)` : "Automatic"];

  /** @type {(name: string, choices: string[][]) => HTMLElement} */
  const choice = (name, choices) => {
    const value = valueOf(name);
    const all = choices.some(([own]) => own === value) ? choices : [...choices, [value, value]];
    return field(TITLES.get(name) ?? name, menu({ id: name, onchange: setter(`--${name}`, `--${name}=`) }, all, value));
  };
  /** @type {(name: string, placeholder: string) => HTMLElement} */
  const text = (name, placeholder) =>
    field(TITLES.get(name) ?? name, h("input", { id: name, value: valueOf(name), placeholder, onchange: setter(`--${name}`, `--${name}=`) }));
  /** @type {(title: string, found?: boolean) => HTMLElement} */
  const flags = (title, found) => {
    const own = Object.entries(FLAGS[title]);
    const chosen = options.find((option) => groupOf(option) === title);
    return field(title, menu({ id: title.toLowerCase().replace(" ", "-"), onchange: setter(title, "") },
      [automatic(chosen || found === undefined ? null : own[Number(found)][1]), ...own], chosen));
  };
  /** @type {(role: string, optional?: boolean) => Content} */
  const column = (role, optional = false) => table && choice(`${role}-column`, [
    automatic(valueOf(`${role}-column`) || !reading ? null : reading.columns[role] ?? "None"),
    ...(optional ? [["none", "None"]] : []),
    ...table.columns.map(({ name, argument }) => [argument, table.headed ? name : `Column ${name}`]),
  ]);
  const nodeColumns = [...new Set(reading?.nodeColumns.filter(({ became }) => became !== "the node's name").map(({ name }) => name))];
  const kept = (/** @type {string} */ name, /** @type {number} */ i) => {
    const option = `--keep-column=${name}`;
    const onchange = () => onChange(options.includes(option) ? options.filter((old) => old !== option) : [...options, option]);
    return h("label.check", h("input", { id: `keep-${i}`, type: "checkbox", checked: flag(options.includes(option)), onchange }), name);
  };
  const values = (/** @type {string[]} */ ...names) => [automatic(null), ...names.map((name) => [name, name])];

  return {
    main: h("div.fields", column("source"), column("target"), flags("Sides", reading?.twoSided), flags("Direction", reading?.directed),
      column("type", true), column("weight", true), column("time", true)),
    more: folded("More ways to read it", h("div.fields",
      flags("First row"), flags("Layout"), choice("delimiter", values("comma", "semicolon", "tab", "space", "|")),
      choice("encoding", values("UTF-8", "windows-1252", "UTF-16", "Shift_JIS", "GB18030")), text("sheet", "Automatic"),
      text("date-format", "As in dd/MM/yyyy"), choice("decimal-mark", values("point", "comma")),
      choice("bad-rows", [["", "Stop at them"], ["skip", "Skip them"], ["keep", "Keep them"]]), choice("merge", values("sum", "mean", "latest")),
      column("link"), text("dislike-below", "A weight"), text("min-weight", "A weight"), column("group"), column("member"))),
    nodes: (nodeColumns.length > 0 || valueOf("label-column")) && [
      h("div.fields", choice("label-column", [automatic(null), ...nodeColumns.map((name) => [name, name])])),
      h("fieldset", h("legend", "Columns to filter by, which the model then holds"), h("div.chips", nodeColumns.map(kept))),
    ],
    method: choice("model", [["", "Learn from this graph (best)"], ["ra", "Count shared neighbours (quickest)"]]),
  };
}
