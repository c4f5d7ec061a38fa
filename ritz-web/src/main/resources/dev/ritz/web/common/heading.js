// The head of every view and report: which graph, what was asked, and when.
import { h } from "./dom.js";
import { day } from "./numbers.js";

/**
 * Also names the document, and so a printed file and a bookmark.
 * @param {{name: string, facts?: string, title: string, date?: Date}} subject
 * @param {Content[]} below
 */
export function heading({ name, facts, title, date = new Date() }, ...below) {
  document.title = `${title} · ${name} · ${day(date)}`;
  return h("div.heading",
    h("p.subject", h("b", h("bdi", name)), facts && ` · ${facts}`, ` · ${day(date)}`),
    h("h1", { id: "title", tabindex: -1 }, title),
    below);
}
