// The graph on show, and how its nodes and links are called wherever they appear.
import { h, swatch } from "./dom.js";
import { counted, listed, whole } from "./numbers.js";

export const graph = /** @type {About} */ ({});

/** @param {About} about */
export const setGraph = (about) => Object.assign(graph, about);

/** With times, a suggestion is a link to come and not one that was overlooked. */
export const sought = () => (graph.timed ? "next" : "missing");

/** @param {Side} side */
export const shapeOf = (side) => (graph.twoSided && side === "target" ? "square" : "dot");

/** A name alone would not tell user 1 from film 1. @param {GraphNode} node */
export const shortName = (node) => (graph.twoSided ? `${graph.sides[node.side].noun} ${node.name}` : node.name);

/** @param {GraphNode} node */
export const called = (node) => node.label || shortName(node);

/** @param {GraphNode} node */
export const nodeKey = (node) => `${node.side} ${node.name}`;

/** @param {GraphNode} node */
export const nodeName = (node) => [graph.twoSided && swatch(node.side, shapeOf(node.side)), h("bdi", called(node))];

/** @param {GraphNode} node */
export function linkCounts(node) {
  if (graph.types.length) return counted(node.degree, "neighbour");
  return graph.directed ? `${counted(node.linksOut, "link")} out, ${whole(node.linksIn)} in` : counted(node.degree, "link");
}

/** @param {GraphNode} node */
export const nodeFacts = (node) => [node.label && shortName(node), linkCounts(node)].filter(Boolean).join(" · ");

/** @param {string} [type] */
export const hasDirection = (type = "") => graph.directed && !graph.symmetricTypes.includes(type);

/** @type {(type?: string, head?: string) => string} */
export function arrow(type = "", head = hasDirection(type) ? "→" : "—") {
  return type ? `${head === "←" ? "←" : "—"}${type}${head === "→" ? "→" : "—"}` : head;
}

/**
 * With two sides a reason leads through a partner of the node asked about, whose bare name would not say of which kind it is.
 * @type {(why: string, partner: GraphNode) => string}
 */
export const reasonAbout = (why, partner) =>
  (graph.twoSided && !partner.label ? why.replace(/(?<=paths? of three links(?:, [\d,]+ of them)? through )/, () => `${graph.sides[partner.side].noun} `) : why);

/** @type {(link: Link, name?: (node: GraphNode) => Content, sign?: string) => Content} */
export const linkName = ({ source, target, type }, name = nodeName, sign = arrow(type)) =>
  [name(source), h("span.arrow", ` ${sign} `), name(target)];

/** @returns {LegendEntry[]} */
export const sideLegend = () => graph.twoSided
  ? [["edge", graph.sides.source.noun, "dot"], ["edge", graph.sides.target.noun, "square"]]
  : [];

/** What kind of graph it is. */
export function graphInWords() {
  const { source, target } = graph.sides;
  const traits = [
    graph.directed && "a direction", graph.types.length > 0 && `one of ${counted(graph.types.length, "type")}`,
    graph.weighted && "a weight", graph.timed && "a time",
  ].filter((trait) => trait !== false);
  const nodes = graph.twoSided
    ? `between ${counted(source.count, `${source.noun} node`)} and ${counted(target.count, `${target.noun} node`)}`
    : `among ${counted(graph.nodes, "node")}`;
  return `${counted(graph.links, "link")} ${nodes}${traits.length ? `, each with ${listed(traits)}` : ""}`;
}
