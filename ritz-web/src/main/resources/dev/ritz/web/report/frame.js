// What every report has around its content.
import { fill, h } from "../common/dom.js";
import { heading } from "../common/heading.js";
import { prepareForPrinting } from "../common/printing.js";

/**
 * Lays out a report from the data that its file holds.
 * @template T
 * @param {string} kind
 * @param {(data: T, head: (title: string, facts?: string) => HTMLElement) => Content} build
 */
export function report(kind, build) {
  /** @type {{name: string, date: string, data: T}} */
  const { name, date, data } = JSON.parse(document.getElementById("data")?.textContent ?? "");
  const main = h("main");
  document.body.append(h("header.top", h("div", h("span.brand", "Ritz"), h("span.muted", kind))), main);
  fill(main, build(data, (title, facts) => heading({ name, facts, title, date: new Date(`${date}T12:00`) })));
  prepareForPrinting();
}
