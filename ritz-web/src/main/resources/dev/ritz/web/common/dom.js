// Building elements. Text only ever becomes text nodes: nothing here parses HTML.

/**
 * Replaces the children; null, undefined and false are left out.
 * @template {Element} E
 * @param {E} element
 * @param {Content[]} children
 */
export function fill(element, ...children) {
  const flat = /** @type {unknown[]} */ (children).flat(Infinity).filter((child) => child != null && child !== false);
  element.replaceChildren(...flat.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/** @type {(element: HTMLElement | SVGElement, classes: string[], rest: (Attributes | Content)[]) => Element} */
function dressed(element, classes, rest) {
  if (classes.length) element.classList.add(...classes);
  const attributes = /** @type {Attributes} */ (rest[0]?.constructor === Object ? rest.shift() : {});
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value == null) continue;
    else if (typeof value === "object") Object.entries(value).forEach(([key, text]) => element.style.setProperty(key, text));
    else element.setAttribute(name, String(value));
  }
  return fill(element, /** @type {Content[]} */ (rest));
}

/**
 * An element from "tag.class.class", an optional object of attributes and listeners, and children.
 * @template {string} S
 * @param {S} selector
 * @param {(Attributes | Content)[]} rest
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return /** @type {ElementOf<S>} */ (dressed(document.createElement(tag), classes, rest));
}

/** The same in SVG. @type {(selector: string, ...rest: (Attributes | Content)[]) => Element} */
export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

/** The value of an attribute that counts by being there. @param {unknown} condition */
export const flag = (condition) => (condition ? "" : null);

/** @type {(title: Content, ...content: Content[]) => HTMLElement} */
export const card = (title, ...content) => h("section.card", h("h2", title), content);

/** @param {Content[]} text */
export const note = (...text) => h("p.note", text);

/** @type {(summary: string, ...content: Content[]) => HTMLElement} */
export const folded = (summary, ...content) => h("details", h("summary", summary), h("div.stack.tight", content));

/** A sign that work is going on. @param {string} text */
export const working = (text) => h("p.working", { role: "status" }, text);

/** @type {(tint: string, shape?: string) => HTMLElement} */
export const swatch = (tint, shape = "dot") => h(`span.swatch.${shape}`, { style: { "--colour": `var(--${tint})` } });

/** @param {(LegendEntry | false)[]} entries */
export const legend = (...entries) =>
  h("ul.legend", entries.map((entry) => entry && h("li", swatch(entry[0], entry[2]), entry[1])));

/** @param {Record<string, Content>} entries */
export const figures = (entries) =>
  h("dl.figures", Object.entries(entries).map(([name, value]) => h("div", h("dt", name), h("dd", value))));

/** Terms, each with what it means. @param {[string, string][]} entries */
export const glossary = (entries) => h("dl.glossary", entries.map(([term, meaning]) => [h("dt", term), h("dd", meaning)]));

/** What is wider than the screen scrolls by itself, also by keyboard. @type {(label: string, content: Content) => HTMLElement} */
export const scrolling = (label, content) => h("div.scrolls", { tabindex: 0, role: "group", "aria-label": label }, content);

/** A bar that is filled between two shares of its width. @type {(from: number, to: number, tint: string) => HTMLElement} */
export function bar(from, to, tint) {
  const style = { left: `${100 * from}%`, width: `${100 * (to - from)}%`, "--colour": `var(--${tint})` };
  return h("span.bar", { "aria-hidden": true }, h("span", { style }));
}

/** A control under its title. @type {(title: string, control: Content) => HTMLElement} */
export const field = (title, control) => h("label.field", h("span", title), control);

/** @type {(attributes: Attributes, options: string[][], chosen?: string) => HTMLSelectElement} */
export const menu = (attributes, options, chosen) =>
  h("select", attributes, options.map(([value, text]) => h("option", { value, selected: flag(value === chosen) }, text)));

/** Rebuilds a part of the page, and gives the focus back to the element with the id that had it. @param {() => void} change */
export function keepingFocus(change) {
  const id = document.activeElement?.id;
  change();
  if (id) document.getElementById(id)?.focus({ preventScroll: true });
}

/**
 * Draws when the element gets its width, and again when that changes.
 * @type {(element: HTMLElement, draw: (width: number) => void) => () => void}
 */
export function whenShown(element, draw) {
  let drawnWidth = 0;
  const redraw = () => {
    drawnWidth = element.clientWidth;
    if (drawnWidth > 0) draw(drawnWidth);
  };
  // Drawing may change the size, which an observer must not do in its own turn.
  new ResizeObserver(() => requestAnimationFrame(() => drawnWidth !== element.clientWidth && redraw())).observe(element);
  return redraw;
}
