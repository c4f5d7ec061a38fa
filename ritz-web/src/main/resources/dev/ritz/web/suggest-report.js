// A table of suggestions, and a drawing of those on its current page.
"use strict";

const PAGE_ROWS = 25;

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Places the nodes by forces, without animation, and stretches them to the frame. */
function forcePositions(ids, links, width, height) {
  const points = ids.map((id) => ({ id }));
  const frame = { x: Math.min(70, width / 7), top: 30, bottom: 14 };
  d3.forceSimulation(points)
    .force("links", d3.forceLink(links).id((point) => point.id).distance(70).strength((link) => link.pull))
    .force("apart", d3.forceManyBody().strength(-260))
    .force("room", d3.forceCollide(26))
    .force("x", d3.forceX().strength(0.09 * height / width))
    .force("y", d3.forceY().strength(0.11))
    .stop()
    .tick(300);
  const x = d3.scaleLinear(d3.extent(points, (point) => point.x), [frame.x, width - frame.x]);
  const y = d3.scaleLinear(d3.extent(points, (point) => point.y), [frame.top, height - frame.bottom]);
  return new Map(points.map((point) => [point.id, { x: x(point.x), y: y(point.y) }]));
}

function suggestionElements(data, rows, width, height) {
  const ends = new Set(rows.flatMap((row) => [row.source, row.target]));
  const all = new Set([...ends, ...rows.flatMap((row) => row.via)]);
  const links = data.links.filter(([u, v]) => all.has(u) && all.has(v));
  const crowding = Math.max(1, links.length / all.size);
  const at = forcePositions([...all], [
    ...links.map(([source, target]) => ({ source, target, pull: 0.35 / crowding ** 1.5 })),
    ...rows.map(({ source, target }) => ({ source, target, pull: 0.25 })),
  ], width, height);
  // A label that would cover an earlier one waits for the pointer.
  const room = Math.min(130, width / 3.6);
  const boxes = [];
  const fits = (id) => {
    const box = { ...at.get(id), half: Math.min(room, 6.6 * shown(data.nodes[id]).length) / 2 };
    const free = boxes.every((other) => Math.abs(other.y - box.y) > 14 || Math.abs(other.x - box.x) > other.half + box.half + 4);
    return free && boxes.push(box) > 0;
  };
  return [
    ...[...all].map((id) => placedNode(id, data.nodes[id], {
      ...at.get(id), tint: colour(ends.has(id) ? "accent" : "edge"), size: ends.has(id) ? 14 : 9, place: "above", room, quiet: !fits(id),
    })),
    ...links.map(([u, v]) => drawnLink(u, v, { opacity: Math.max(0.13, 0.7 / crowding) })),
    ...rows.map((row) => drawnLink(row.source, row.target, { tint: colour("new"), width: 1.5 + 2 * row.confidence, dashed: true })),
  ];
}

function suggestionsPage(data) {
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
  const input = h("input", { type: "search", "aria-label": "Search the suggestions", placeholder: "Search by name", oninput: () => update({}) });
  const [head, body, status] = [h("tr"), h("tbody"), h("span.note", { role: "status" })];
  const [back, forth] = [-1, 1].map((step) =>
    h("button", { onclick: () => update({ first: state.first + step * PAGE_ROWS }) }, step < 0 ? "Previous" : "Next"));
  const view = networkView({
    label: "The suggestions on this page of the table, among the links around them",
    directed: data.directed,
    layOut: (width, height) => (state.rows.length ? suggestionElements(data, state.rows, width, height) : []),
    onPick: (id) => {
      input.value = data.nodes[id].name;
      setTimeout(() => update({}));
    },
  });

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
    h("div", h("h1", `Links that ${data.title} may be missing`), h("p.muted", data.heldOut)),
    figures({ Suggestions: whole(data.count), Nodes: whole(data.nodeCount), Links: whole(data.linkCount), Model: data.model }),
    h("section.card",
      h("div.row.apart", h("div.search", input), h("div.chips", status, back, forth)),
      view.element,
      legend(["new", "the suggestions listed below", "dashed"], ["accent", "their ends"], ["edge", "nodes between them"],
        ["edge", "existing links", "solid"]),
      h("div.scrolls", { tabindex: 0 }, h("table", h("thead", head), body)),
      data.count > data.rows.length && note(`This report holds the ${whole(data.rows.length)} most confident; the command's output has all.`)),
  ];
}

report("Suggestions", suggestionsPage);
