// The server's page. What it shows follows from the address, so Back and bookmarks work.
"use strict";

const byId = (id) => document.getElementById(id);
const LENGTHS = ["10", "25", "50", "100"];
const DRAWN_SUGGESTIONS = 16;

let model;
/** The node's page that is on show: what was asked for it, and what marks one of its suggestions. */
let current = {};
let turn = 0;
let removalsInProgress = Promise.resolve();

const address = (fields) => `#${new URLSearchParams(fields)}`;
const addressOf = (node) => address(node.side === "target" ? { node: node.name, side: "target" } : { node: node.name });
const describe = (node) =>
  [node.label && node.name, model?.twoSided && node.side, counted(node.degree, "link")].filter(Boolean).join(" · ");

function showFailure(failure) {
  if (!(failure instanceof Refused)) throw failure;
  byId("problem").hidden = false;
  if (failure.status === 401) return askForToken();
  const side = new URLSearchParams(location.hash.slice(1)).get("side");
  fill(byId("problem"), h("div.card",
    h("p.problem", failure.message),
    h("p.chips", failure.nearest.length
      ? failure.nearest.map((name) => h("a.chip", { href: addressOf({ name, side }) }, name))
      : h("button", { onclick: route }, "Try again"))));
}

function askForToken() {
  const input = h("input", { id: "token", type: "password", "aria-label": "Token", required: true, pattern: "[!-~]+" });
  const onsubmit = (event) => {
    event.preventDefault();
    keepToken(input.value);
    route();
  };
  fill(byId("problem"), card("This server needs its token",
    hasToken() && h("p.problem", "That token was refused."),
    h("form.row", { onsubmit }, input, h("button", "Continue"))));
  input.focus();
}

function startView(hubs) {
  return [
    h("div", h("h1", "Which links is this graph missing?"),
      h("p.muted", "Find a node to see its likeliest new links, and choose one of them to see why.")),
    h("div.halves",
      card("The most linked nodes", h("ul.chips", hubs.map((node) =>
        h("li", h("a.chip", { href: addressOf(node) }, shown(node), h("span.muted", ` · ${whole(node.degree)}`)))))),
      card("How far to trust it",
        figures({ Nodes: whole(model.nodes), Links: whole(model.links), Model: model.model }),
        h("p.muted", model.heldOut.sentence))),
  ];
}

/** The node in the middle, its neighbours down the left and its suggestions down the right. */
function ringElements({ nodes, neighbours, suggestions, links }, width, height) {
  const drawn = suggestions.slice(0, DRAWN_SUGGESTIONS);
  const side = (count, first, sign, tint) => arc(count, width * (0.5 + sign * 0.04), sign * width * 0.2, height).map(({ x, y }, k) =>
    placedNode(first + k, nodes[first + k], {
      x, y, tint: colour(tint), place: sign < 0 ? "left" : "right", room: (sign < 0 ? x : width - x) - 16,
    }));
  const isSuggested = (i) => i > neighbours;
  const kept = links.filter(([u, v]) => Math.max(u, v) <= neighbours + drawn.length && (!u || !v || isSuggested(u) !== isSuggested(v)));
  const faint = Math.max(0.14, Math.min(0.45, 12 / kept.length));
  const strongest = drawn[0]?.confidence;
  return [
    placedNode(0, nodes[0], { x: width / 2, y: height / 2, tint: colour("query"), size: 28, place: "below", room: Math.max(100, width * 0.26), main: true }),
    ...side(neighbours, 1, -1, "near"),
    ...side(drawn.length, 1 + neighbours, 1, "new"),
    ...kept.map(([u, v]) => drawnLink(u, v, u && v ? { opacity: faint } : { tint: colour("near"), width: 1.3, opacity: 0.75 })),
    ...drawn.map(({ confidence }, k) =>
      drawnLink(0, 1 + neighbours + k, { tint: colour("new"), width: 1 + 2.5 * confidence / strongest, dashed: true })),
  ];
}

function listControls(asked) {
  const save = (format) => () => download("suggest", { ...asked, format }, `suggestions.${format}`).catch(showFailure);
  const choice = (field, label, options) =>
    h("select", { "aria-label": label, onchange: ({ target }) => (location.hash = address({ ...asked, [field]: target.value })) },
      options.map(([value, text]) => h("option", { value, selected: value === asked[field] ? "" : null }, text)));
  const typed = model.types.length > 0;
  return h("div.chips",
    typed && choice("type", "Type of link", [["", "Any type"], ...model.types.map((type) => [type, type])]),
    typed && model.directed && choice("side", "Direction", [["source", "From this node"], ["target", "To this node"]]),
    choice("top", "How many", LENGTHS.map((top) => [top, `Top ${top}`])),
    h("button", { onclick: save("csv"), "aria-label": "Download as CSV" }, "↓ CSV"),
    h("button", { onclick: save("xlsx"), "aria-label": "Download for Excel" }, "↓ Excel"));
}

function nodeView(around, asked) {
  const { nodes, neighbours, suggestions } = around;
  const partner = (k) => nodes[1 + neighbours + k];
  const why = (k) => address({ ...asked, why: partner(k).name, ...(suggestions[k].type && { as: suggestions[k].type }) });
  const view = networkView({
    label: `${shown(nodes[0])} between its neighbours and its suggestions`,
    directed: around.directed,
    layOut: (width, height) => ringElements(around, width, height),
    onPick: (i) => (location.hash = i > neighbours ? why(i - neighbours - 1) : addressOf(nodes[i])),
  });
  const light = (k) => () => view.highlight(k < 0 ? [] : [1 + neighbours + k]);
  const rows = suggestions.map((next, k) =>
    h("a", { href: why(k), title: next.why, onmouseenter: light(k), onfocus: light(k), onmouseleave: light(-1), onblur: light(-1) },
      h("span.note.number", next.rank),
      h("span", next.type && h("span.note", `${next.type} `), h("b", shown(partner(k))), partner(k).label && h("span.note", ` ${partner(k).name}`)),
      bar(0, next.confidence, "new"),
      h("span.number", percent(next.confidence)),
      h("span.note.why", next.why)));
  const content = [
    h("div", h("h1", { tabindex: -1 }, shown(nodes[0])), h("p.muted", describe(nodes[0]))),
    h("div.columns",
      card("Neighbourhood", view.element, legend(
        ["near", neighbours < nodes[0].degree ? `${neighbours} of its ${whole(nodes[0].degree)} neighbours` : "its neighbours"],
        ["new", "suggested links", "dashed"],
        !model.twoSided && ["edge", "links between the two", "solid"])),
      h("section.card.list-first",
        h("div.row.apart", h("h2", "Suggested links"), listControls(asked)),
        rows.length ? h("ol.suggestions", rows.map((row) => h("li", row))) : note("It is linked to every node that it could be."))),
  ];
  const choose = (name, type) =>
    rows.forEach((row, k) => row.setAttribute("aria-current", partner(k).name === name && (suggestions[k].type ?? "") === type));
  return { content, choose, name: nodes[0].name, title: shown(nodes[0]) };
}

/** Shows the quick part first. Removals are asked for one at a time, so that quick clicks leave no work behind. */
async function explain({ side }, partner, type, isCurrent) {
  const ends = side === "target" && (!model.directed || type) ? [partner, current.name] : [current.name, partner];
  const pair = { source: ends[0], target: ends[1], side, ...(type && { type }) };
  const section = byId("explanation");
  const quick = await ask("explain", { ...pair, removals: 0 });
  if (!isCurrent()) return;
  fill(section, explanationView(quick, { addressOf, waiting: "Taking links away, one at a time…" }));
  section.hidden = false;
  section.focus({ preventScroll: true });
  section.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth" });
  const full = removalsInProgress.then(() => isCurrent() && ask("explain", pair));
  removalsInProgress = full.catch(() => {});
  const view = await full.then(
    (why) => why && explanationView(why, { addressOf }),
    (failure) => explanationView(quick, { addressOf, waiting: failure.message }));
  if (!isCurrent()) return;
  if (section.contains(document.activeElement)) section.focus({ preventScroll: true });
  fill(section, view);
}

async function show(wanted, isCurrent) {
  model = await ask("model");
  byId("facts").textContent = `${model.model} · ${counted(model.nodes, "node")} · ${counted(model.links, "link")} ·`;
  const asked = { node: wanted.get("node"), side: wanted.get("side") ?? "source", top: wanted.get("top") ?? LENGTHS[0] };
  if (model.types.length) asked.type = wanted.get("type") ?? "";
  if (current.address !== address(asked)) {
    const next = asked.node === null
      ? { content: startView(await ask("nodes", { top: 12 })) }
      : nodeView(await ask("neighbourhood", asked), asked);
    if (!isCurrent()) return;
    current = { ...next, address: address(asked) };
    document.title = next.title ? `${next.title} · Ritz` : "Ritz";
    byId("explanation").hidden = true;
    fill(byId("view"), next.content);
    (asked.node === null ? byId("search") : byId("view").querySelector("h1")).focus();
  }
  if (!isCurrent()) return;
  const type = wanted.get("as") ?? "";
  current.choose?.(wanted.get("why"), type);
  if (current.choose && wanted.has("why")) await explain(asked, wanted.get("why"), type, isCurrent);
  else fill(byId("explanation")).hidden = true;
}

function route() {
  const mine = ++turn;
  byId("problem").hidden = true;
  show(new URLSearchParams(location.hash.slice(1)), () => mine === turn).catch((failure) => {
    if (mine !== turn) return;
    showFailure(failure);
    scrollTo(0, 0);
  });
}

connectSearch(byId("search"), byId("matches"), { describe, onPick: (node) => (location.hash = addressOf(node)), onFailure: showFailure });
byId("explanation").addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector('.suggestions [aria-current="true"]')?.focus();
});
addEventListener("hashchange", route);
route();
