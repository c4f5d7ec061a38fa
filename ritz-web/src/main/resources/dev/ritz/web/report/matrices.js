// A graph's adjacency beside what its vectors make of it.
import { card, h, legend, note } from "../common/dom.js";
import { called } from "../common/graph.js";

/**
 * A square of cells. Each layer is a colour of the style sheet, and how strongly each cell has it.
 * @type {(label: string, size: number, layers: Record<string, (u: number, v: number) => number | boolean>, describe: (u: number, v: number) => string) => HTMLElement}
 */
function matrixView(label, size, layers, describe) {
  const canvas = h("canvas.matrix", { width: size, height: size, role: "img", "aria-label": label });
  canvas.addEventListener("mousemove", ({ offsetX, offsetY }) => {
    const cell = (/** @type {number} */ offset) => Math.max(0, Math.min(size - 1, Math.floor(size * offset / canvas.clientWidth)));
    canvas.title = describe(cell(offsetY), cell(offsetX));
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const paint = () => {
    context.clearRect(0, 0, size, size);
    for (const [tint, strength] of Object.entries(layers)) {
      context.fillStyle = getComputedStyle(document.documentElement).getPropertyValue(`--${tint}`);
      for (const [u, v] of d3.cross(d3.range(size), d3.range(size))) {
        const alpha = u === v ? 0 : Number(strength(u, v));
        context.globalAlpha = alpha;
        if (alpha > 0) context.fillRect(v, u, 1, 1);
      }
    }
  };
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => canvas.isConnected && paint());
  paint();
  return canvas;
}

/** @param {Embedded} graph */
export function matrixCards({ nodes, vectors, diagonal, links, reconstructed }) {
  const size = nodes.length;
  const [isLink, isRebuilt] = [links, reconstructed].map((pairs) => {
    const cells = new Set(pairs.flatMap(([u, v]) => [u * size + v, v * size + u]));
    return (/** @type {number} */ u, /** @type {number} */ v) => cells.has(u * size + v);
  });
  const scores = vectors.map((a) => vectors.map((b) => diagonal.reduce((sum, weight, k) => sum + weight * a[k] * b[k], 0)));
  const [low = 0, high = 0] = d3.extent(scores.flatMap((row, u) => row.filter((_, v) => u !== v)));
  /** @type {(u: number, v: number) => string} */
  const describe = (u, v) =>
    `${called(nodes[u])} — ${called(nodes[v])}: ${isLink(u, v) ? "linked" : "not linked"}, score ${scores[u][v].toPrecision(3)}`;
  /** @type {(title: string, caption: string, layers: Parameters<typeof matrixView>[2], key: Content) => HTMLElement} */
  const matrixCard = (title, caption, layers, key) => card(title, note(caption), matrixView(title, size, layers, describe), key);
  return h("div.tiles",
    matrixCard("The graph", "A row and a column for each node.", { accent: isLink }, legend(["accent", "a link"])),
    matrixCard("Rebuilt from the vectors", "The pairs whose score is above 0.", {
      edge: (u, v) => isLink(u, v) && isRebuilt(u, v),
      far: (u, v) => !isLink(u, v) && isRebuilt(u, v),
      down: (u, v) => isLink(u, v) && !isRebuilt(u, v),
    }, legend(["edge", "right"], ["far", "wrongly added"], ["down", "wrongly lost"])),
    matrixCard("Scores", "Stronger colour is further from 0.", {
      accent: (u, v) => scores[u][v] > 0 && Math.sqrt(scores[u][v] / high),
      edge: (u, v) => scores[u][v] < 0 && Math.sqrt(scores[u][v] / low),
    }, legend(["accent", "above 0: a link"], ["edge", "below 0: none"])));
}
