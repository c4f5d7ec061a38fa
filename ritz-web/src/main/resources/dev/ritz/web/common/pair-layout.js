// Places the subgraph of an explanation: the pair in the middle, what they share between them, the rest at their sides.
import { nodeKey } from "./graph.js";
import { arc } from "./picture.js";

/** Sorts a subgraph's nodes into those between the pair and those on the side of either end. @param {Subgraph} subgraph */
export function pairGroups({ nodes, hops, links }) {
  /** @type {(a: number, b: number) => boolean} */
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

/** From `--zero` towards `--query` above 0 and `--far` below. The square root keeps small entries visible. @param {number} share */
const signedTint = (share) => `color-mix(in srgb, var(--${share > 0 ? "query" : "far"}) ${100 * Math.sqrt(Math.abs(share))}%, var(--zero))`;

/** @type {(subgraph: Subgraph, stressed: Link[]) => DrawnLink[]} */
function pairLinks({ nodes, links }, stressed) {
  const isStressed = (/** @type {number[]} */ ends) =>
    stressed.some(({ source, target }) => ends.every((i) => [source, target].map(nodeKey).includes(nodeKey(nodes[i]))));
  const faint = Math.max(0.1, Math.min(0.5, 12 / links.length));
  return [
    ...links.map((ends) => {
      if (isStressed(ends)) return { ends, tint: "accent", width: 2.5 };
      return Math.min(...ends) < 2 ? { ends, width: 1.2, opacity: 0.75 } : { ends, opacity: faint };
    }),
    { ends: [0, 1], tint: "new", width: 3, dashed: true },
  ];
}

/**
 * @param {Subgraph} subgraph
 * @param {{stressed: Link[], vector?: number[]}} look a vector colours the nodes, in place of their part in the picture
 * @param {number} width
 * @param {number} zoom
 * @returns {Scene}
 */
export function pairScene(subgraph, { stressed, vector }, width, zoom) {
  const { nodes, hops } = subgraph;
  const { shared, sides } = pairGroups(subgraph);
  const above = Math.ceil(shared.length / 2);
  const height = zoom * Math.max(300, 36 * (2 * above + 3), ...sides.map((side) => 32 * side.length + 20));
  const largest = Math.max(...(vector ?? []).map(Math.abs));
  const tint = (/** @type {number} */ i) => {
    if (vector) return signedTint(vector[i] / largest);
    return shared.includes(i) ? "near" : ["query", "far", "edge"][hops[i]];
  };
  /** @type {(id: number, where: Omit<PlacedNode, "id" | "node" | "tint" | "size">, size?: number) => PlacedNode} */
  const put = (id, where, size = 14) => ({ id, node: nodes[id], tint: tint(id), size, ...where });
  // Shared neighbours stand above and below the pair, whose own row stays free.
  const gap = Math.min(52 * zoom, (height / 2 - 90) / Math.max(1, above - 1));
  const middle = shared.map((i, k) => put(i, {
    x: width / 2,
    y: height / 2 + (k < above ? -58 - (above - 1 - k) * gap : 58 + (k - above) * gap),
    place: k < above ? "above" : "below", room: width * 0.34, lines: 1,
  }));
  const outer = sides.flatMap((side, end) => {
    const sign = end ? 1 : -1;
    return [
      ...arc(side.length, width * (0.5 + sign * 0.19), sign * width * 0.09, height).map(({ x, y }, k) => {
        const out = x + (hops[side[k]] > 1 ? sign * width * 0.03 : 0);
        return put(side[k], { x: out, y, place: end ? "right" : "left", room: (end ? width - out : out) - 14 });
      }),
      put(end, { x: width * (0.5 + sign * 0.14), y: height / 2, place: "below", room: width * 0.22, main: true }, 24),
    ];
  });
  return { height, nodes: [...middle, ...outer], links: pairLinks(subgraph, stressed) };
}
