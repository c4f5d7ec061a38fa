// A box that finds a node: a combobox, worked with the arrow keys, Enter and Escape.
import { fill, h } from "../common/dom.js";
import { nodeFacts, nodeName } from "../common/graph.js";
import { ask } from "./client.js";
import { sentenceOf } from "./slot.js";

/** @param {{id: string, label: string, side?: Side, onPick: (node: {name: string, side?: Side}) => void}} options */
export function searchBox({ id, label, side, onPick }) {
  /** @type {GraphNode[]} */
  let matches = [];
  let active = 0;
  let latest = Promise.resolve();
  const list = h("ul", { id: `${id}-matches`, role: "listbox", "aria-label": "Matching nodes" });
  const status = h("p.note", { role: "status" });
  const popup = h("div.popup", { hidden: "", onmousedown: (event) => event.preventDefault() }, list, status);
  const input = h("input", {
    id, type: "text", role: "combobox", "aria-label": label, placeholder: label, autocomplete: "off", spellcheck: false,
    "aria-controls": list.id, "aria-expanded": false, "aria-autocomplete": "list", onblur: () => show([]),
  });

  /** @type {(found: GraphNode[], sentence?: string) => void} */
  function show(found, sentence = "") {
    matches = found;
    fill(list, found.map((node, i) =>
      h("li", { id: `${id}-${i}`, role: "option", onclick: () => pick(node) }, h("span", nodeName(node)), h("span.note", nodeFacts(node)))));
    fill(status, sentence);
    list.hidden = !found.length;
    popup.hidden = list.hidden && !sentence;
    input.ariaExpanded = String(!list.hidden);
    activate(0);
  }

  /** @param {number} index */
  function activate(index) {
    active = index;
    [...list.children].forEach((option, i) => (option.ariaSelected = String(i === active)));
    input.setAttribute("aria-activedescendant", matches.length ? `${id}-${active}` : "");
  }

  /** @param {{name: string, side?: Side}} node */
  function pick(node) {
    input.value = "";
    show([]);
    onPick(node);
  }

  /** One request at a time, however fast the typing. @param {string} text */
  async function search(text) {
    const isCurrent = () => input.value === text && document.activeElement === input;
    if (!isCurrent()) return;
    if (!text.trim()) return show([]);
    await ask("nodes", { q: text, top: 8, side }).then(
      (found) => isCurrent() && show(found, found.length ? "" : `No match for “${text.trim()}”.`),
      (failure) => isCurrent() && show([], sentenceOf(failure)));
  }

  input.addEventListener("input", () => {
    const text = input.value;
    latest = latest.then(() => search(text));
  });
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && matches.length) {
      event.preventDefault();
      activate((active + step + matches.length) % matches.length);
    } else if (event.key === "Escape") {
      show([]);
    } else if (event.key === "Enter" && !event.isComposing && input.value.trim()) {
      event.preventDefault();
      await latest;
      // Without a match the name is asked for as typed, and the refusal brings the nearest ones.
      pick(matches[active] ?? { name: input.value.trim(), side });
    }
  });
  return { input, element: h("div.search", input, popup) };
}
