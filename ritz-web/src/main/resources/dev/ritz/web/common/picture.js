// Draws placed nodes and their links in SVG, which prints whole and lets a finger scroll the page.
import { fill, h, svg, whenShown } from "./dom.js";
import { called, graph, nodeFacts, shapeOf } from "./graph.js";
import { labelLines } from "./labels.js";

const ZOOMS = [1, 1.5, 2.25, 3.5];
const LINE_HEIGHT = 13;

/** @param {string} tint */
const paint = (tint) => (tint.includes("(") ? tint : `var(--${tint})`);

/** @param {PlacedNode} placed */
function label(placed) {
  const lines = labelLines(placed);
  const gap = placed.size / 2 + 5;
  const rise = (lines.length - 1) * LINE_HEIGHT;
  const { x, y, anchor } = {
    left: { x: -gap, y: 4 - rise / 2, anchor: "end" },
    right: { x: gap, y: 4 - rise / 2, anchor: "start" },
    above: { x: 0, y: -gap - rise, anchor: "middle" },
    below: { x: 0, y: gap + 8, anchor: "middle" },
  }[placed.place];
  return svg(placed.main ? "text.main" : "text", { "text-anchor": anchor },
    lines.map((line, i) => svg("tspan", { x, y: y + i * LINE_HEIGHT }, line)));
}

/** @param {PlacedNode} placed */
function body({ node, size, tint }) {
  const style = { fill: paint(tint) };
  return shapeOf(node.side) === "square"
    ? svg("rect", { x: -size / 2, y: -size / 2, width: size, height: size, rx: 2, style })
    : svg("circle", { r: size / 2 + 0.5, style });
}

/**
 * A link bends to its left, so that it hides neither its reverse nor a node on the straight line.
 * @type {(link: DrawnLink, from: PlacedNode, to: PlacedNode) => Element}
 */
function stroke({ tint = "edge", width = 1, opacity = 1, dashed = false }, from, to) {
  const bend = { x: (from.x + to.x) / 2 + 0.07 * (to.y - from.y), y: (from.y + to.y) / 2 - 0.07 * (to.x - from.x) };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const [x, y] = [to.x - Math.cos(angle) * (to.size / 2 + 2), to.y - Math.sin(angle) * (to.size / 2 + 2)];
  const head = 5 + width;
  return svg("g.link", { style: { color: paint(tint), "--opacity": String(opacity) } },
    svg("path.line", { d: `M${from.x},${from.y}Q${bend.x},${bend.y} ${x},${y}`, "stroke-width": width, "stroke-dasharray": dashed ? "6 4" : null }),
    graph.directed && svg("path.head", {
      d: `M1,0L${-head},${head / 2}V${-head / 2}Z`, transform: `translate(${x},${y}) rotate(${angle * 180 / Math.PI})`,
    }));
}

/**
 * Points down one side of an ellipse at even heights, so that labels beside them cannot collide.
 * @type {(count: number, centreX: number, reach: number, height: number) => Point[]}
 */
export function arc(count, centreX, reach, height) {
  const gap = Math.min(height / 8, (height - 44) / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, i) => {
    const offset = (i - (count - 1) / 2) * gap;
    return { x: centreX + reach * Math.sqrt(1 - 0.8 * (2 * offset / height) ** 2), y: height / 2 + offset };
  });
}

/**
 * A card whose picture is laid out anew for each width. Zooming lays it out on a larger sheet, so that labels gain room.
 * @param {{title: string, layOut: (width: number, zoom: number) => Scene, onPick?: (id: number) => void}} options
 * @param {Content[]} below
 */
export function pictureCard({ title, layOut, onPick }, ...below) {
  const frame = h("div.frame", { role: "group", "aria-label": `Picture: ${title}` });
  const holder = h("div.picture", frame);
  let level = 0;
  /** Brings out one node with its neighbours, or several with the links among them. @type {(ids: number[]) => void} */
  let light = () => {};

  const redraw = whenShown(holder, (room) => {
    const zoom = ZOOMS[level];
    const { height, nodes, links } = layOut(room * zoom, zoom);
    const byId = new Map(nodes.map((placed) => [placed.id, placed]));
    const drawn = links.flatMap((link) => {
      const [from, to] = link.ends.map((id) => byId.get(id));
      return from && to ? [{ ends: link.ends, element: stroke(link, from, to) }] : [];
    });
    const dots = nodes.map((placed) => svg(onPick ? "g.node.pickable" : "g.node", {
      transform: `translate(${placed.x},${placed.y})`,
      onmouseenter: () => light([placed.id]), onmouseleave: () => light([]), onclick: () => onPick?.(placed.id),
    }, svg("title", `${called(placed.node)} (${nodeFacts(placed.node)})`), svg("circle.reach", { r: 15 }), body(placed), label(placed)));
    const sheet = svg("svg", { viewBox: `0 0 ${room * zoom} ${height}`, role: "img", "aria-label": title, style: { "--zoom": String(zoom) } },
      drawn.map(({ element }) => element), dots);
    light = (ids) => {
      const isLit = (/** @type {number[]} */ ends) => (ids.length === 1 ? ends.includes(ids[0]) : ends.every((id) => ids.includes(id)));
      const near = new Set([...ids, ...drawn.flatMap(({ ends }) => (isLit(ends) ? ends : []))]);
      sheet.classList.toggle("focused", ids.some((id) => byId.has(id)));
      drawn.forEach(({ ends, element }) => element.classList.toggle("lit", isLit(ends)));
      dots.forEach((dot, i) => dot.classList.toggle("lit", near.has(nodes[i].id)));
    };
    frame.classList.toggle("zoomed", level > 0);
    frame.tabIndex = level > 0 ? 0 : -1;
    frame.style.setProperty("--height", `${height / zoom}px`);
    fill(frame, sheet);
  });

  /** Keeps what is in the middle there. @param {number} step */
  function zoomBy(step) {
    const x = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const y = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    level = Math.max(0, Math.min(ZOOMS.length - 1, level + step));
    redraw();
    frame.scrollTo(x * frame.scrollWidth - frame.clientWidth / 2, y * frame.scrollHeight - frame.clientHeight / 2);
  }

  const element = h("section.card.drawing",
    h("div.row.apart", h("h2", title), h("div.chips.controls",
      h("button", { "aria-label": "Zoom out", onclick: () => zoomBy(-1) }, "−"),
      h("button", { "aria-label": "Zoom in", onclick: () => zoomBy(1) }, "+"))),
    holder, below);
  return { element, redraw, highlight: (/** @type {number[]} */ ids) => light(ids) };
}
