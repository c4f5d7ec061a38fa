// Draws placed nodes and their links with Cytoscape.
"use strict";

const LABEL_PLACES = {
  left: { "text-halign": "left", "text-valign": "center", "text-margin-x": -6, "text-justification": "right" },
  right: { "text-halign": "right", "text-valign": "center", "text-margin-x": 6, "text-justification": "left" },
  above: { "text-halign": "center", "text-valign": "top", "text-margin-y": -3 },
  below: { "text-halign": "center", "text-valign": "bottom", "text-margin-y": 5 },
};

const LABEL_FONT = { family: "Inter, system-ui, sans-serif", size: 12 };
const ruler = document.createElement("canvas").getContext("2d");

function labelWidth(text, main = false) {
  ruler.font = `${main ? 600 : 400} ${LABEL_FONT.size}px ${LABEL_FONT.family}`;
  return ruler.measureText(text).width;
}

/** Breaks a label into at most `lines` of `room` pixels, and ends it with … if that is not enough. */
function fitted(text, room, lines, main) {
  if (labelWidth(text, main) <= room) return text;
  let head = "";
  for (const letter of text) {
    if (labelWidth(`${head}${letter}…`, main) > room) break;
    head += letter;
  }
  const end = 1 + Math.max(text.lastIndexOf(" ", head.length), head.lastIndexOf("-"), head.lastIndexOf("/"));
  if (lines === 1 || end === 0) return `${head.trimEnd()}…`;
  return `${text.slice(0, end).trimEnd()}\n${fitted(text.slice(end), room, lines - 1, main)}`;
}

function networkStyle(directed) {
  const rules = {
    node: {
      width: "data(size)", height: "data(size)", "background-color": "data(tint)",
      "border-width": 1.5, "border-color": colour("card"), "overlay-opacity": 0,
      label: "data(text)", color: colour("text"), "font-size": LABEL_FONT.size, "font-family": LABEL_FONT.family,
      "text-wrap": "wrap", "text-events": "yes",
      "text-background-color": colour("card"), "text-background-opacity": 0.85, "text-background-padding": 1,
    },
    "node.main": { "font-weight": 600, "z-index": 2 },
    edge: {
      width: "data(width)", "line-color": "data(tint)", opacity: "data(opacity)", events: "no",
      "curve-style": directed ? "bezier" : "straight", "control-point-step-size": 12,
      "target-arrow-shape": directed ? "triangle" : "none", "target-arrow-color": "data(tint)", "arrow-scale": 0.8,
    },
    "edge.dashed": { "line-style": "dashed", "line-dash-pattern": [6, 4] },
    "edge.lit": { opacity: 1 },
    "edge.dim": { opacity: 0.05 },
    "node.dim": { opacity: 0.3 },
    "node.lit": { "z-index": 3, label: "data(shown)" },
  };
  Object.entries(LABEL_PLACES).forEach(([place, style]) => (rules[`node.${place}`] = style));
  return Object.entries(rules).map(([selector, style]) => ({ selector, style }));
}

/** A node at a point, with `lines` of `room` pixels for its label. Its id is its place in the data. */
function placedNode(id, node, { x, y, tint, size = 13, place, room, lines = 2, main = false, quiet = false }) {
  const title = `${shown(node)}${node.label ? ` (${node.name})` : ""}, ${counted(node.degree, "link")}`;
  const label = fitted(shown(node).replace(/\s+/g, " "), room, lines, main);
  const data = { id: String(id), shown: label, text: quiet ? "" : label, title, tint, size };
  return { data, position: { x, y }, classes: main ? [place, "main"] : [place] };
}

function drawnLink(source, target, { tint = colour("edge"), width = 1, opacity = 1, dashed = false }) {
  return { data: { source: String(source), target: String(target), tint, width, opacity }, classes: dashed ? "dashed" : "" };
}

/** Points down one side of an ellipse at even heights, so that labels beside them cannot collide. */
function arc(count, centreX, reach, height, margin = 22) {
  const gap = Math.min(52, (height - 2 * margin) / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, i) => {
    const offset = (i - (count - 1) / 2) * gap;
    return { x: centreX + reach * Math.sqrt(1 - 0.8 * (2 * offset / height) ** 2), y: height / 2 + offset };
  });
}

/** A drawing that asks `layOut(width, height)` for its elements whenever it has to be drawn anew. */
function networkView({ label, directed, layOut, onPick }) {
  const surface = h("div.surface");
  const element = h("div.network", { role: "img", "aria-label": label }, surface);
  let cy;
  let held = [];

  /** Brings out some nodes: one with its neighbours, or several with the links among them. */
  function light(ids) {
    cy?.batch(() => {
      cy.elements().removeClass("lit dim");
      const nodes = cy.nodes().filter((node) => ids.includes(Number(node.id())));
      if (nodes.empty()) return;
      const lit = ids.length === 1 ? nodes.closedNeighborhood() : nodes.union(nodes.edgesWith(nodes));
      lit.addClass("lit");
      cy.elements().difference(lit).addClass("dim");
    });
  }

  function draw(width, height) {
    cy?.destroy();
    cy = cytoscape({
      container: surface, elements: layOut(width, height), style: networkStyle(directed),
      layout: { name: "preset", fit: false }, pixelRatio: Math.max(2, devicePixelRatio),
      userZoomingEnabled: false, userPanningEnabled: false, boxSelectionEnabled: false, autounselectify: true,
    });
    cy.on("mouseover", "node", ({ target }) => {
      light([Number(target.id())]);
      surface.title = target.data("title");
      surface.style.cursor = onPick ? "pointer" : "";
    });
    cy.on("mouseout", "node", () => {
      light(held);
      surface.title = surface.style.cursor = "";
    });
    cy.on("tap", "node", ({ target }) => onPick?.(Number(target.id())));
    light(held);
  }

  const redraw = whenShown(element, draw, () => cy?.destroy());
  return { element, redraw, highlight: (ids) => light((held = ids)) };
}
