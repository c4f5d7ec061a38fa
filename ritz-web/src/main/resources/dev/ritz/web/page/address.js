// What the page shows follows from its address, so Back and bookmarks work.
import { h } from "../common/dom.js";
import { graph, nodeName } from "../common/graph.js";

/** The fields that name the pair being explained, below whatever view. */
export const NO_PAIR = { a: null, b: null, as: null, of: null };

/** @returns {Wanted} */
export const wanted = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** Empty fields are left out. @param {Fields} fields */
export const address = (fields) =>
  `#${new URLSearchParams(Object.entries(fields).flatMap(([name, value]) => (value == null || value === "" ? [] : [[name, String(value)]])))}`;

/** The present address with some fields changed. @param {Fields} change */
export const changed = (change) => address({ ...wanted(), ...change });

/** @param {string} hash */
export function go(hash) {
  location.hash = hash;
}

/** @param {{name: string, side?: string}} node */
export const nodeAddress = ({ name, side }) => address({ node: name, side: side === "target" ? side : null });

/** @param {GraphNode} node */
export const nodeLink = (node) => h("a", { href: nodeAddress(node) }, nodeName(node));

/** The present view with a link explained, in the list of the node on one side. @type {(link: Link, side?: string) => string} */
export const whyAddress = ({ source, target, type }, side = graph.twoSided ? source.side : "source") =>
  changed({ a: source.name, b: target.name, as: type, of: side === "target" ? side : null });
