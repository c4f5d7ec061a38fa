// The search box: a combobox, worked with the arrow keys, Enter and Escape.
"use strict";

function connectSearch(input, list, { describe, onPick, onFailure }) {
  let matches = [];
  let active = 0;
  let latest = Promise.resolve();

  function show(found) {
    matches = found;
    fill(list, found.map((node, i) =>
      h("li", { id: `match-${i}`, role: "option", onclick: () => pick(node) }, h("span", shown(node)), h("span.note", describe(node)))));
    list.hidden = !found.length;
    input.setAttribute("aria-expanded", !list.hidden);
    activate(0);
  }

  function activate(index) {
    active = index;
    [...list.children].forEach((option, i) => option.setAttribute("aria-selected", i === active));
    input.setAttribute("aria-activedescendant", matches.length ? `match-${active}` : "");
  }

  function pick(node) {
    input.value = "";
    show([]);
    onPick(node);
  }

  /** One request at a time, however fast the typing. */
  async function search(text) {
    if (input.value !== text) return;
    const found = text.trim() ? await ask("nodes", { q: text, top: 8 }) : [];
    if (input.value === text) show(found);
  }

  input.addEventListener("input", () => {
    const text = input.value;
    latest = latest.then(() => search(text)).catch(onFailure);
  });
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && matches.length) {
      event.preventDefault();
      activate((active + step + matches.length) % matches.length);
    } else if (event.key === "Escape") {
      show([]);
    } else if (event.key === "Enter" && !event.isComposing && input.value.trim()) {
      await latest;
      // Without a match the name is asked for as typed, and the refusal brings the nearest ones.
      pick(matches[active] ?? { name: input.value, side: "source" });
    }
  });
  input.addEventListener("blur", () => show([]));
  list.addEventListener("mousedown", (event) => event.preventDefault());
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.matches("input, select")) {
      event.preventDefault();
      input.focus();
    }
  });
}
