// The report of `embed`: how well a few numbers for each node hold a graph, and those numbers.
import { card, field, figures, fill, folded, h, menu, note } from "../common/dom.js";
import { called } from "../common/graph.js";
import { counted, whole } from "../common/numbers.js";
import { trustBox } from "../common/trust.js";
import { axes, chart } from "./charts.js";
import { report } from "./frame.js";
import { matrixCards } from "./matrices.js";
import { wideTable } from "./wide-table.js";

const LISTED_COLUMNS = 32;

/** @param {Embedded} graph */
function scatterCard({ nodes, vectors, diagonal, links }) {
  const pickers = [0, Math.min(1, diagonal.length - 1)].map((chosen) =>
    menu({ onchange: () => view.redraw() }, diagonal.map((_, k) => [`${k}`, `z${k + 1}`]), `${chosen}`));
  const view = chart("The nodes by two of their coordinates", 440, (svg, width, height) => {
    const columns = pickers.map((picker) => picker.selectedIndex);
    const [x, y] = columns.map((k) => {
      const values = vectors.map((z) => z[k]);
      return { scale: d3.scaleLinear().domain([Math.min(...values), Math.max(...values)]).nice(), title: `z${k + 1}` };
    });
    axes(svg, width, height, x, y);
    /** @type {(node: number) => [number, number]} */
    const point = (node) => [x.scale(vectors[node][columns[0]]), y.scale(vectors[node][columns[1]])];
    svg.append("path").attr("d", links.map((link) => d3.line()(link.map(point))).join(""))
      .attr("fill", "none").style("stroke", "var(--edge)").attr("stroke-opacity", Math.max(0.07, Math.min(0.7, 120 / links.length)));
    svg.append("g").selectAll("circle").data(nodes).join("circle")
      .attr("cx", (_, i) => point(i)[0]).attr("cy", (_, i) => point(i)[1]).attr("r", nodes.length > 120 ? 3 : 4.5)
      .style("fill", "var(--accent)").style("stroke", "var(--card)")
      .append("title").text(called);
  });
  return h("section.card",
    h("div.row.apart", h("h2", "Two coordinates, with the links"), h("div.chips.controls", field("Across", pickers[0]), field("Up", pickers[1]))),
    view.element);
}

/** @param {Embedded} graph */
function vectorsCard({ nodes, vectors, diagonal }) {
  const largest = d3.max(vectors.flat(), Math.abs) || 1;
  const cell = (/** @type {number} */ value) => h("td.number", {
    style: { background: `color-mix(in srgb, var(--${value < 0 ? "new" : "far"}) ${35 * Math.sqrt(Math.abs(value) / largest)}%, transparent)` },
  }, value.toFixed(3));
  const table = (/** @type {number[]} */ columns) => h("table.vectors",
    h("thead", h("tr", h("th", "Node"), columns.map((k) => h("th.number", `z${k + 1}`)))),
    h("tbody",
      h("tr", h("th.muted", "diagonal c"), columns.map((k) => h("td.number.best", diagonal[k].toPrecision(3)))),
      nodes.map((node, i) => h("tr", h("th", called(node)), columns.map((k) => cell(vectors[i][k]))))));
  const frame = wideTable("Vectors", d3.range(Math.min(LISTED_COLUMNS, diagonal.length)), table);
  frame.classList.add("capped");
  return card("Vectors", frame, diagonal.length > LISTED_COLUMNS && note(`The first ${LISTED_COLUMNS} of ${diagonal.length} columns.`));
}

/** @type {(graph: Embedded, model: string) => Content} */
function embeddingView(graph, model) {
  const pairs = graph.nodeCount * (graph.nodeCount - 1) / 2;
  return [
    trustBox(graph.wrongPairs
      ? `The vectors get ${whole(graph.wrongPairs)} of the ${counted(pairs, "pair")} of nodes wrong.`
      : "The vectors give back every link of the graph, and no other.",
    folded("The method", note(`By the model ${model}. Two nodes are linked if the sum of c · z(u) · z(v) over the columns is above 0. `,
      `Plain inner products would need at least ${counted(graph.realRankAtLeast, "column")}.`))),
    figures({
      "Nodes": whole(graph.nodeCount), "Links": whole(graph.linkCount),
      "Numbers for each node": graph.diagonal.length, "Wrong pairs": whole(graph.wrongPairs),
    }),
    graph.nodes.length < graph.nodeCount && note(`The drawings show the first ${graph.nodes.length} nodes of a breadth-first search.`),
    matrixCards(graph),
    h("div.halves.single-on-paper", scatterCard(graph), vectorsCard(graph)),
  ];
}

report("Embedding", (/** @type {{model: string, count: number, faithful: number, graphs: Embedded[]}} */ { model, count, faithful, graphs }, head) => {
  const view = h("div.stack", embeddingView(graphs[0], model));
  const picker = menu({ onchange: () => fill(view, embeddingView(graphs[picker.selectedIndex], model)) },
    graphs.map((graph, i) => [`${i}`, `${graph.name}: ${counted(graph.nodeCount, "node")}, dimension ${graph.diagonal.length}`]));
  return [
    head("A few numbers for each node that hold the graph"),
    count > 1 && h("div.row.apart",
      h("p", `${whole(faithful)} of ${whole(count)} graphs are reproduced exactly.`, count > graphs.length && ` The first ${graphs.length} can be shown.`),
      field("Graph", picker)),
    view,
  ];
});
