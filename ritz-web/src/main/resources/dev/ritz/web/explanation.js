// One explanation, for the report and for the server's page.
"use strict";

const nodeKey = (node) => `${node.side} ${node.name}`;

/** Sorts a subgraph's nodes into those between the pair and those on the side of either end. */
function pairGroups({ nodes, hops, links }) {
  const linked = (a, b) => links.some(([u, v]) => (u === a && v === b) || (u === b && v === a));
  const others = nodes.map((_, i) => i).slice(2);
  const sides = [0, 1].map((end) => others.filter((i) => linked(i, end) && !linked(i, 1 - end)));
  const inner = sides.map((side) => [...side]);
  for (const outer of others.filter((i) => hops[i] > 1)) {
    const parents = inner.map((side) => side.filter((i) => linked(i, outer)));
    const lead = parents[0].length - parents[1].length || sides[1].length - sides[0].length;
    const end = lead >= 0 ? 0 : 1;
    sides[end].splice(parents[end].length ? sides[end].indexOf(parents[end][0]) + 1 : sides[end].length, 0, outer);
  }
  return { shared: others.filter((i) => linked(i, 0) && linked(i, 1)), sides };
}

/** From `--zero` towards `--query` above 0 and `--far` below. The square root keeps small entries visible. */
function signedTint(share) {
  const channels = (name) => colour(name).match(/\w\w/g).map((hex) => parseInt(hex, 16));
  const [from, to] = [channels("zero"), channels(share > 0 ? "query" : "far")];
  return `rgb(${from.map((start, i) => Math.round(start + Math.sqrt(Math.abs(share)) * (to[i] - start)))})`;
}

function pairNodes({ nodes, hops }, groups, vector, width, height) {
  const largest = vector && Math.max(...vector.map(Math.abs));
  const tint = (i) => (vector ? signedTint(vector[i] / largest) : colour(["query", "near", "far"][hops[i]]));
  const put = (i, where) => placedNode(i, nodes[i], { tint: tint(i), size: 15, ...where });
  // Shared neighbours stand above and below the pair, whose own row stays free.
  const above = Math.ceil(groups.shared.length / 2);
  const gap = Math.min(52, (height / 2 - 76) / Math.max(1, above - 1));
  const middle = groups.shared.map((i, k) => put(i, {
    x: width / 2,
    y: height / 2 + (k < above ? -48 - (above - 1 - k) * gap : 48 + (k - above) * gap),
    place: k < above ? "above" : "below",
    room: width * 0.25,
    lines: 1,
  }));
  return middle.concat(groups.sides.flatMap((side, end) => {
    const sign = end ? 1 : -1;
    return [
      put(end, { x: width * (0.5 + sign * 0.17), y: height / 2, size: 26, place: "below", room: Math.max(90, width * 0.16), main: true }),
      ...arc(side.length, width * (0.5 + sign * 0.19), sign * width * 0.09, height).map(({ x, y }, k) => {
        const out = x + (hops[side[k]] > 1 ? sign * width * 0.04 : 0);
        return put(side[k], { x: out, y, place: end ? "right" : "left", room: (end ? width - out : out) - 18 });
      }),
    ];
  }));
}

function pairLinks({ subgraph: { nodes, links }, removals }) {
  const named = (removals?.links ?? []).map((link) => [nodeKey(link.source), nodeKey(link.target)]);
  const isNamed = (a, b) => named.some(([u, v]) => (u === a && v === b) || (u === b && v === a));
  const faint = Math.max(0.12, Math.min(0.5, 14 / links.length));
  const style = (u, v) => {
    if (isNamed(nodeKey(nodes[u]), nodeKey(nodes[v]))) return { tint: colour("accent"), width: 3 };
    return Math.min(u, v) < 2 ? { width: 1.2, opacity: 0.8 } : { opacity: faint };
  };
  return [...links.map(([u, v]) => drawnLink(u, v, style(u, v))), drawnLink(0, 1, { tint: colour("new"), width: 3, dashed: true })];
}

function subgraphCard(why) {
  const { nodes, directed, ritzValues, ritzVectors } = why.subgraph;
  const groups = pairGroups(why.subgraph);
  let vector = null;
  const view = networkView({
    label: `The ${nodes.length} nodes around the pair`,
    directed,
    layOut: (width, height) => [...pairNodes(why.subgraph, groups, vector, width, height), ...pairLinks(why)],
  });
  const rows = Math.max(2 * Math.ceil(groups.shared.length / 2) + 2.5, ...groups.sides.map((side) => side.length * 0.9));
  view.element.style.height = `${Math.max(300, 35 * rows)}px`;
  const key = h("div");
  const colourBy = (chosen) => {
    vector = chosen;
    fill(key, legend(
      ...(vector
        ? [["query", "above 0"], ["zero", "0"], ["far", "below 0"]]
        : [["query", "the pair"], ["near", "one link away"], ["far", "two links away"]]),
      ["new", "this link", "dashed"],
      why.removals?.links.length && ["accent", "links that it rests on", "solid"]));
  };
  colourBy(null);
  const modes = choices("Colour by", [
    { text: "Distance", value: null },
    ritzValues.length > 0 && h("span.note", "or Neumann eigenvector, by Ritz value"),
    ...ritzValues.map((value, i) => ({ text: value.toFixed(2), value: ritzVectors[i] })),
  ].filter(Boolean), (chosen) => {
    colourBy(chosen);
    view.redraw();
  });
  return card("Around the pair", modes, view.element, key);
}

function evidenceCard({ evidence, confidence }) {
  const sizes = evidence.effects.map((effect) => effect.logOdds);
  const low = Math.min(0, ...sizes);
  const place = (logOdds) => (logOdds - low) / (Math.max(0, ...sizes) - low || 1);
  const row = ({ kind, logOdds }) => {
    const drawn = bar(place(Math.min(0, logOdds)), place(Math.max(0, logOdds)), logOdds < 0 ? "down" : "up");
    drawn.classList.add("signed");
    drawn.style.setProperty("--origin", `${100 * place(0)}%`);
    const factor = Math.exp(Math.abs(logOdds));
    const size = factor < 100 ? factor.toPrecision(3) : whole(Number(factor.toPrecision(3)));
    return h("li", h("span", kind), drawn, h("span.number", `${logOdds < 0 ? "÷" : "×"} ${size}`));
  };
  const start = evidence.baselineConfidence <= 1e-4 ? "at most 0.01%" : percent(evidence.baselineConfidence);
  return card("What moved the odds",
    note(`From ${start} for ${evidence.baseline}, to ${percent(confidence)}.`, !evidence.exact && " Estimated on the nodes near the pair."),
    h("ul.bars.effects", evidence.effects.map(row)));
}

function removalsCard({ removals, confidence }, waiting) {
  const title = "Links that it rests on";
  if (!removals) return waiting && card(title, h("p.note", { role: "status" }, waiting));
  if (!removals.links.length) return card(title, note(`No single link lowers the confidence when it is removed (${removals.tried} tried).`));
  const row = (selector, text, without) =>
    h(selector, h("span", text), bar(0, without / confidence, "accent"), h("span.number", percent(without)));
  const ends = (link) => [shown(link.source), h("span.muted", ` ${link.arrow} `), shown(link.target)];
  return card(title,
    note(`What is left of ${percent(confidence)} without each; ${counted(removals.tried, "link")} tried.`,
      !removals.exact && ` Estimated on the ${whole(removals.nodes)} nearest nodes.`),
    h("ul.bars.removals",
      removals.links.map((link) => row("li", ends(link), link.confidenceWithout)),
      removals.links.length > 1 && row("li.total", "without all of these", removals.confidenceWithoutAll)));
}

function factCards({ source, target, sharedNeighbours, paths, features }, addressOf) {
  const name = (node, selector = "", ...more) =>
    h(`${addressOf ? "a" : "span"}${selector}`, { href: addressOf?.(node) }, shown(node), more);
  const listed = (some, title, order, list) => some.count > 0 && card(
    `${some.complete ? "" : "At least "}${title(some.count)}`,
    some.count > 1 && note(some.count > some.first.length ? `The first ${some.first.length}, ${order}.` : `In order, ${order}.`),
    list);
  const end = [source, target].some((node) => node.label.length > 14) ? (node) => node.name : shown;
  const step = ({ nodes, arrows }) => nodes.map((node, i) => [
    i > 0 && h("span.muted", ` ${arrows[i - 1]} `),
    i > 0 && i < arrows.length ? name(node) : h("span.muted", end(node)),
  ]);
  return h("div.tiles",
    listed(sharedNeighbours, (count) => counted(count, "shared neighbour"), "by fewest links of their own",
      h("ul.chips", sharedNeighbours.first.map((node) => h("li", name(node, ".chip", h("span.muted", ` · ${whole(node.degree)}`)))))),
    listed(paths, (count) => `${counted(count, "path")} of ${paths.first[0].arrows.length} links`, "by the least linked nodes on the way",
      h("ol.paths", paths.first.map((path) => h("li", step(path))))),
    listed(features, (count) => `${counted(count, "feature")} in common`, "the rarest first",
      h("ul.chips", features.first.map((feature) => h("li.chip", feature)))),
    sharedNeighbours.count + paths.count === 0 && card("No paths", note(`No ${paths.complete ? "other" : "short"} path joins them.`)));
}

/** `addressOf` makes names into links, and `waiting` stands in for removals that have not come. */
function explanationView(why, { addressOf, waiting } = {}) {
  return [
    h("div.verdict",
      h("div",
        h("h2", shown(why.source), h("span.muted", ` ${why.type && `—${why.type}`}${why.subgraph.directed ? "→" : "—"} `), shown(why.target)),
        h("p.muted", why.known
          ? `They are linked already. This is what ${why.model} makes of them without that link.`
          : `The chance that this is a missing link, by ${why.model}, and why.`),
        why.rule ? h("p", why.rule) : null),
      figures({ Confidence: percent(why.confidence) })),
    h("div.columns", subgraphCard(why), h("div.stack", evidenceCard(why), removalsCard(why, waiting))),
    factCards(why, addressOf),
  ];
}
