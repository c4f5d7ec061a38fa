// Places a node in the middle, its neighbours down the left and its suggestions down the right.
import { arc } from "../common/picture.js";

export const DRAWN_SUGGESTIONS = 16;

/** @type {(around: Neighbourhood, inward: boolean, width: number, zoom: number) => Scene} */
export function nodeScene({ nodes, neighbours, suggestions, links }, inward, width, zoom) {
  const drawn = suggestions.slice(0, DRAWN_SUGGESTIONS);
  const height = zoom * Math.max(300, 32 * Math.max(neighbours, drawn.length) + 20);
  /** @type {(count: number, first: number, sign: number, tint: string) => PlacedNode[]} */
  const side = (count, first, sign, tint) => arc(count, width * (0.5 + sign * 0.04), sign * width * 0.18, height).map(({ x, y }, k) =>
    ({ id: first + k, node: nodes[first + k], x, y, tint, size: 13, place: sign < 0 ? "left" : "right", room: (sign < 0 ? x : width - x) - 14 }));
  const kept = links.filter(([u, v]) => Math.max(u, v) <= neighbours + drawn.length && (!u || !v || (u > neighbours) !== (v > neighbours)));
  const faint = Math.max(0.1, Math.min(0.45, 10 / kept.length));
  const strongest = drawn[0]?.confidence || 1;
  return {
    height,
    nodes: [
      ...side(neighbours, 1, -1, "near"),
      ...side(drawn.length, 1 + neighbours, 1, "new"),
      { id: 0, node: nodes[0], x: width / 2, y: height / 2, tint: "query", size: 26, place: "below", room: width * 0.3, main: true },
    ],
    links: [
      ...kept.map((ends) => (ends.includes(0) ? { ends, tint: "near", width: 1.3, opacity: 0.75 } : { ends, opacity: faint })),
      ...drawn.map(({ confidence }, k) => ({
        ends: inward ? [1 + neighbours + k, 0] : [0, 1 + neighbours + k], tint: "new", width: 1 + 2 * (confidence ?? 0) / strongest, dashed: true,
      })),
    ],
  };
}
