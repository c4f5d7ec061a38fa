// The head of a view of the served graph.
import { graph, graphInWords } from "../shared/graph.js";
import { heading } from "../shared/heading.js";

/** @type {(title: string, ...below: Content[]) => HTMLElement} */
export const head = (title, ...below) => heading({ name: graph.name, facts: graphInWords(), title }, below);
