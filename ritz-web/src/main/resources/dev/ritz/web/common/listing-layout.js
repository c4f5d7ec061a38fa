// Places some listed links and the nodes between their ends, so that every node has room for its name.
import { shortName } from "./graph.js";
import { labelWidth } from "./labels.js";

const CELL_HEIGHT = 52;
/** The share of the cells that nodes fill, which leaves the forces room to show clusters. */
const FILLED = 0.7;
const MOST_NODES = 36;

/**
 * Positions from 0 to 1. Only the listed links and their paths pull, since all the links of a dense graph would draw its
 * hubs into one knot.
 * @type {(ids: number[], rows: ListedRow[]) => (Point & {id: number})[]}
 */
function forcePositions(ids, rows) {
  const points = ids.map((id) => ({ id, x: NaN, y: NaN }));
  const springs = rows.flatMap(({ ends, via }) => [
    { source: ends[0], target: ends[1], pull: 0.6 },
    ...via.filter((id) => ids.includes(id)).flatMap((source) => ends.map((target) => ({ source, target, pull: 0.08 }))),
  ]);
  /** @type {d3.ForceLink<typeof points[0], typeof springs[0]>} */
  const links = d3.forceLink(springs);
  d3.forceSimulation(points)
    .force("links", links.id((point) => point.id).distance(60).strength((spring) => spring.pull))
    .force("apart", d3.forceManyBody().strength(-200))
    .force("x", d3.forceX().strength(0.15))
    .force("y", d3.forceY().strength(0.15))
    .stop()
    .tick(200);
  const [x, y] = [points.map((point) => point.x), points.map((point) => point.y)]
    .map((values) => d3.scaleLinear([Math.min(...values), Math.max(...values)], [0, 1]));
  return points.map((point) => ({ id: point.id, x: x(point.x), y: y(point.y) }));
}

/** @type {(listing: Listing, rows: ListedRow[], width: number, zoom: number) => Scene} */
export function listingScene({ nodes, links, audit }, rows, width, zoom) {
  const ends = new Set(rows.flatMap((row) => row.ends));
  const between = d3.groupSort(rows.flatMap((row) => row.via).filter((id) => !ends.has(id)), (uses) => -uses.length, (id) => id);
  const ids = [...ends, ...between.slice(0, Math.max(0, Math.min(ends.size / 2 + 3, MOST_NODES - ends.size)))];
  const longest = Math.max(...ids.map((id) => labelWidth(nodes[id].label || shortName(nodes[id]))));
  const columns = Math.max(3, Math.floor(width / zoom / Math.max(60, Math.min(92, longest + 10)) - 0.5));
  const cell = { width: width / (columns + 0.5), height: CELL_HEIGHT * zoom };
  const lines = Math.max(5, Math.ceil(ids.length / FILLED / columns));
  const height = lines * cell.height + 8;
  // Each node takes the free cell that is nearest to where the forces put it. The cells lie like bricks.
  const free = d3.cross(d3.range(lines), d3.range(columns), (line, column) =>
    ({ x: (column + 0.5 + (line % 2) / 2) * cell.width, y: line * cell.height + 16 }));
  const placed = forcePositions(ids, rows).map(({ id, x, y }) => {
    const [at] = free.splice(d3.minIndex(free, (spot) => Math.hypot(spot.x - x * width, spot.y - y * height)), 1);
    const look = ends.has(id) ? { tint: "accent", size: 14 } : { tint: "edge", size: 9 };
    return /** @type {PlacedNode} */ ({ id, node: nodes[id], ...at, ...look, place: "below", room: cell.width - 6 });
  });
  const drawn = new Set(ids);
  const isListed = (/** @type {number[]} */ pair) => rows.some((row) => row.ends.every((id) => pair.includes(id)));
  const existing = links.filter((pair) => pair.every((id) => drawn.has(id)) && !(audit && isListed(pair)));
  const opacity = Math.max(0.06, Math.min(0.5, 0.45 * ids.length / existing.length));
  return {
    height,
    nodes: placed,
    links: [
      ...existing.map((pair) => ({ ends: pair, opacity })),
      ...rows.map((row) => ({ ends: row.ends, tint: audit ? "down" : "new", width: 1.2 + 1.5 * (row.confidence ?? 0), dashed: true })),
    ],
  };
}
