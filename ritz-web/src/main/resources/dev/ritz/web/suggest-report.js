// A table of suggestions, and a drawing of those on its current page.
"use strict";

const PAGE_ROWS = 25;

/** The rows are either links that may be missing or, in an audit, links that may be wrong. */
const wording = (data) => (data.audit
  ? { title: `Links of ${data.title} that may be wrong`, rows: "doubted links", count: "Listed" }
  : { title: `Links that ${data.title} may be missing`, rows: "suggestions", count: "Suggestions" });

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Places the nodes by forces, without animation, and stretches them to the frame. Only the suggestions and their paths
 * pull, since all the links of a dense graph would draw its hubs into one knot.
 */
function forcePositions(ids, ends, rows, width, height) {
  const points = ids.map((id) => ({ id }));
  const frame = { x: Math.min(70, width / 7), y: 34 };
  const springs = rows.flatMap(({ source, target, via }) => [
    { source, target, pull: 0.5 },
    ...via.flatMap((between) => [source, target].map((end) => ({ source: between, target: end, pull: 0.08 }))),
  ]);
  d3.forceSimulation(points)
    .force("links", d3.forceLink(springs).id((point) => point.id).distance(75).strength((spring) => spring.pull))
    .force("apart", d3.forceManyBody().strength((point) => (ends.has(point.id) ? -240 : -40)))
    .force("room", d3.forceCollide((point) => (ends.has(point.id) ? 30 : 12)))
    .force("x", d3.forceX().strength(0.14 * Math.sqrt(height / width)))
    .force("y", d3.forceY().strength(0.14))
    .stop()
    .tick(300);
  const x = d3.scaleLinear(d3.extent(points, (point) => point.x), [frame.x, width - frame.x]);
  const y = d3.scaleLinear(d3.extent(points, (point) => point.y), [frame.y, height - frame.y]);
  return new Map(points.map((point) => [point.id, { x: x(point.x), y: y(point.y) }]));
}

/** Gives each label in turn a side of its node where it covers no node and no earlier label, if there is one. */
function labelPlacer(positions, width) {
  const taken = positions.map(({ x, y }) => ({ x, y, across: 6, down: 6 }));
  const meet = (a, b) => Math.abs(a.x - b.x) < a.across + b.across && Math.abs(a.y - b.y) < a.down + b.down;
  return ({ x, y }, length) => {
    const size = { across: length / 2 + 2, down: 7 };
    const box = [
      { place: "above", x, y: y - 17 }, { place: "below", x, y: y + 19 },
      { place: "right", x: x + 12 + size.across, y }, { place: "left", x: x - 12 - size.across, y },
    ].map((at) => ({ ...at, ...size }))
      .find((own) => own.x > own.across && own.x < width - own.across && !taken.some((other) => meet(own, other)));
    if (box) taken.push(box);
    return box?.place;
  };
}

function suggestionElements(data, rows, width, height) {
  const ends = new Set(rows.flatMap((row) => [row.source, row.target]));
  const all = new Set([...ends, ...rows.flatMap((row) => row.via)]);
  const isRow = (u, v) => rows.some((row) => (row.source === u && row.target === v) || (!data.directed && row.source === v && row.target === u));
  const links = data.links.filter(([u, v]) => all.has(u) && all.has(v) && !(data.audit && isRow(u, v)));
  const crowding = Math.max(1, links.length / all.size);
  const at = forcePositions([...all], ends, rows, width, height);
  const room = Math.min(150, width / 3.6);
  const placeLabel = labelPlacer([...at.values()], width);
  // A label without a place waits for the pointer, as do those of the nodes between in a full drawing.
  const namesAll = all.size < width / 25;
  const node = (id) => {
    const isEnd = ends.has(id);
    const place = (isEnd || namesAll) && placeLabel(at.get(id), Math.min(room, labelWidth(shown(data.nodes[id]))));
    return placedNode(id, data.nodes[id], {
      ...at.get(id), tint: colour(isEnd ? "accent" : "edge"), size: isEnd ? 14 : 8, place: place || "above", room, lines: 1, quiet: !place,
    });
  };
  return [
    ...[...all].map(node),
    ...links.map(([u, v]) => drawnLink(u, v, { opacity: Math.max(0.1, 0.7 / crowding) })),
    ...rows.map((row) => drawnLink(row.source, row.target, { tint: colour("new"), width: 1.5 + 2 * row.confidence, dashed: true })),
  ];
}

function suggestionsPage(data) {
  const say = wording(data);
  const name = (id) => shown(data.nodes[id]);
  const words = data.nodes.map((node) => [folded(node.name), folded(node.label)]);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const columns = {
    Source: (a, b) => compare(name(a.source), name(b.source)),
    Target: (a, b) => compare(name(a.target), name(b.target)),
    Rank: (a, b) => a.rank - b.rank,
    Confidence: (a, b) => b.confidence - a.confidence,
  };
  const state = { order: "Confidence", first: 0, rows: [] };
  const input = h("input", { type: "search", "aria-label": `Search the ${say.rows}`, placeholder: "Search by name", oninput: () => update({}) });
  const [head, body, status] = [h("tr"), h("tbody"), h("span.note", { role: "status" })];
  const [back, forth] = [-1, 1].map((step) =>
    h("button", { onclick: () => update({ first: state.first + step * PAGE_ROWS }) }, step < 0 ? "Previous" : "Next"));
  const view = networkView({
    label: `The ${say.rows} on this page of the table, among the links around them`,
    directed: data.directed,
    layOut: (width, height) => (state.rows.length ? suggestionElements(data, state.rows, width, height) : []),
    onPick: (id) => {
      input.value = data.nodes[id].name;
      setTimeout(() => update({}));
    },
  });
  view.element.classList.add("tall");

  /** A whole name finds only that node; anything else, all that hold it. */
  function matching() {
    const wanted = folded(input.value.trim());
    const isWhole = wanted && words.some((own) => own.includes(wanted));
    const matches = (id) => words[id].some((word) => (isWhole ? word === wanted : word.includes(wanted)));
    return data.rows.filter((row) => matches(row.source) || matches(row.target)).sort(columns[state.order]);
  }

  function tableRow(row) {
    const cell = (id) => h("td.name", name(id), data.nodes[id].label && h("span.note", ` ${data.nodes[id].name}`));
    return h("tr", { onmouseenter: () => view.highlight([row.source, row.target, ...row.via]), onmouseleave: () => view.highlight([]) },
      cell(row.source), cell(row.target), h("td.number", row.rank),
      h("td.number", bar(0, row.confidence, "new"), percent(row.confidence)), h("td.note.why", row.why));
  }

  function update(change) {
    Object.assign(state, { first: 0 }, change);
    const found = matching();
    state.rows = found.slice(state.first, state.first + PAGE_ROWS);
    fill(body, state.rows.map(tableRow));
    for (const cell of head.children) {
      cell.ariaSort = cell.textContent !== state.order ? null : state.order === "Confidence" ? "descending" : "ascending";
    }
    status.textContent = found.length
      ? `${whole(state.first + 1)}–${whole(state.first + state.rows.length)} of ${whole(found.length)}`
      : "Nothing matches";
    back.disabled = state.first === 0;
    forth.disabled = state.first + PAGE_ROWS >= found.length;
    if (view.element.isConnected) view.redraw();
  }

  fill(head,
    Object.keys(columns).map((order, i) => h(i < 2 ? "th" : "th.number", h("button", { onclick: () => update({ order }) }, order))),
    h("th", "Why"));
  update({});
  return [
    h("div", h("h1", say.title), h("p.muted", data.heldOut)),
    figures({ [say.count]: whole(data.count), Nodes: whole(data.nodeCount), Links: whole(data.linkCount), Model: data.model }),
    h("section.card",
      h("div.row.apart", h("div.search", input), h("div.chips", status, back, forth)),
      view.element,
      legend(["new", `the ${say.rows} listed below`, "dashed"], ["accent", "their ends"], ["edge", "nodes between them"],
        ["edge", "existing links", "solid"]),
      h("div.scrolls", { tabindex: 0 }, h("table.proposed", h("thead", head), body)),
      data.count > data.rows.length && note(`This report holds the ${whole(data.rows.length)} most confident; the command's output has all.`)),
  ];
}

report("Suggestions", suggestionsPage);
