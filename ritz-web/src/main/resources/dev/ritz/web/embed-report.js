// A graph's adjacency beside what its vectors make of it, and the vectors.
"use strict";

const LISTED_COLUMNS = 32;

/** A square of cells. `tints()` gives a function from a cell to its colour or false, and `describe` its words. */
function matrixView(label, size, tints, describe) {
  const canvas = h("canvas.matrix", { width: size, height: size, role: "img", "aria-label": label });
  canvas.addEventListener("mousemove", ({ offsetX, offsetY }) => {
    const cell = (offset) => Math.max(0, Math.min(size - 1, Math.floor(size * offset / canvas.clientWidth)));
    canvas.title = describe(cell(offsetY), cell(offsetX));
  });
  whenShown(canvas, () => {
    const context = canvas.getContext("2d");
    const tintAt = tints();
    context.clearRect(0, 0, size, size);
    for (const [u, v] of d3.cross(d3.range(size), d3.range(size))) {
      const tint = u !== v && tintAt(u, v);
      if (tint) {
        context.fillStyle = tint;
        context.fillRect(v, u, 1, 1);
      }
    }
  });
  return canvas;
}

function matrixCards({ nodes, vectors, diagonal, links, reconstructed }) {
  const size = nodes.length;
  const lookUp = (pairs) => {
    const cells = new Set(pairs.flatMap(([u, v]) => [u * size + v, v * size + u]));
    return (u, v) => cells.has(u * size + v);
  };
  const [isLink, isRebuilt] = [lookUp(links), lookUp(reconstructed)];
  const scores = vectors.map((a) => vectors.map((b) => diagonal.reduce((sum, weight, k) => sum + weight * a[k] * b[k], 0)));
  const describe = (u, v) =>
    `${shown(nodes[u])} — ${shown(nodes[v])}: ${isLink(u, v) ? "linked" : "not linked"}, score ${scores[u][v].toPrecision(3)}`;
  const matrixCard = (title, tints, key) => card(title, matrixView(title, size, tints, describe), key);
  return h("div.tiles",
    matrixCard("Adjacency", () => {
      const link = colour("accent");
      return (u, v) => isLink(u, v) && link;
    }, legend(["accent", "a link"])),
    matrixCard("Reconstruction", () => {
      const [right, added, lost] = ["accent", "down", "up"].map(colour);
      return (u, v) => (isRebuilt(u, v) ? (isLink(u, v) ? right : added) : isLink(u, v) && lost);
    }, legend(["accent", "right"], ["down", "wrongly added"], ["up", "wrongly lost"])),
    matrixCard("Scores", () => {
      const [low = 0, high = 0] = d3.extent(scores.flatMap((row, u) => row.filter((_, v) => u !== v)));
      const scale = d3.scaleSqrt([Math.min(-1e-12, low), 0, Math.max(1e-12, high)], ["edge", "card", "accent"].map(colour));
      return (u, v) => scale(scores[u][v]);
    }, legend(["accent", "above 0: a link"], ["edge", "below 0: none"])));
}

function scatterCard({ nodes, vectors, diagonal, links }) {
  const columns = [0, Math.min(1, diagonal.length - 1)];
  const view = chart("The nodes by two of their coordinates", 440, (svg, width, height) => {
    const [x, y] = columns.map((k) => ({ scale: d3.scaleLinear().domain(d3.extent(vectors, (z) => z[k])).nice(), title: `z${k + 1}` }));
    axes(svg, width, height, x, y);
    const at = (node) => [x.scale(vectors[node][columns[0]]), y.scale(vectors[node][columns[1]])];
    svg.append("path").attr("d", links.map((link) => d3.line()(link.map(at))).join(""))
      .attr("fill", "none").attr("stroke", colour("edge")).attr("stroke-opacity", Math.max(0.07, Math.min(0.7, 120 / links.length)));
    svg.append("g").selectAll("circle").data(nodes).join("circle")
      .attr("cx", (_, i) => at(i)[0]).attr("cy", (_, i) => at(i)[1]).attr("r", nodes.length > 120 ? 3 : 4.5)
      .attr("fill", colour("accent")).attr("stroke", colour("card"))
      .append("title").text(shown);
  });
  const picker = (axis) => h("select", {
    "aria-label": axis ? "Vertical axis" : "Horizontal axis",
    onchange: ({ target }) => {
      columns[axis] = target.selectedIndex;
      view.redraw();
    },
  }, diagonal.map((_, k) => h("option", { selected: k === columns[axis] ? "" : null }, `z${k + 1}`)));
  return h("section.card",
    h("div.row.apart", h("h2", "Two coordinates, with the links"), h("div.chips", picker(0), picker(1))), view.element);
}

function vectorsCard({ nodes, vectors, diagonal }) {
  const largest = d3.max(vectors.flat(), Math.abs) || 1;
  const cell = (value) => h("td.number", {
    style: { background: `color-mix(in srgb, var(--${value < 0 ? "down" : "up"}) ${45 * Math.sqrt(Math.abs(value) / largest)}%, transparent)` },
  }, value.toFixed(3));
  const listed = (values) => values.slice(0, LISTED_COLUMNS);
  return card("Vectors",
    h("div.scrolls.capped", { tabindex: 0 }, h("table",
      h("thead", h("tr", h("th", "Node"), listed(diagonal).map((_, k) => h("th.number", `z${k + 1}`)))),
      h("tbody",
        h("tr", h("th.muted", "diagonal c"), listed(diagonal).map((value) => h("td.number.best", value.toPrecision(3)))),
        nodes.map((node, i) => h("tr", h("th", shown(node)), listed(vectors[i]).map(cell)))))),
    diagonal.length > LISTED_COLUMNS && note(`The first ${LISTED_COLUMNS} of ${diagonal.length} columns.`));
}

function embeddingView(graph) {
  return [
    figures({
      Nodes: whole(graph.nodeCount),
      Links: whole(graph.linkCount),
      Dimension: graph.diagonal.length,
      "Plain inner products need": `≥ ${graph.realRankAtLeast}`,
      "Wrong pairs": `${whole(graph.wrongPairs)} of ${whole(graph.nodeCount * (graph.nodeCount - 1) / 2)}`,
    }),
    graph.nodes.length < graph.nodeCount && note(`The drawings show the first ${graph.nodes.length} nodes of a breadth-first search.`),
    matrixCards(graph),
    h("div.halves", scatterCard(graph), vectorsCard(graph)),
  ];
}

report("Embedding", ({ title, model, count, faithful, graphs }) => {
  const view = h("div.stack", embeddingView(graphs[0]));
  const picker = h("select", { "aria-label": "Graph", onchange: () => fill(view, embeddingView(graphs[picker.selectedIndex])) },
    graphs.map((graph) => h("option", `${graph.name}: ${counted(graph.nodeCount, "node")}, dimension ${graph.diagonal.length}`)));
  return [
    h("div.row.apart",
      h("div", h("h1", `Vectors for ${title}`),
        h("p.muted", `By the model ${model}. Two nodes are linked if the sum of c · z(u) · z(v) over the columns is above 0.`,
          count > 1 && ` ${whole(faithful)} of ${whole(count)} graphs are reproduced exactly.`,
          count > graphs.length && ` The first ${graphs.length} are shown.`)),
      count > 1 && picker),
    view,
  ];
});
