// The head of a view of the served graph.
import { graph, graphInWords } from "../common/graph.js";
import { heading } from "../common/heading.js";

/** @type {(title: string, ...below: Content[]) => HTMLElement} */
export const head = (title, ...below) => heading({ name: graph.name, facts: graphInWords(), title }, below);
