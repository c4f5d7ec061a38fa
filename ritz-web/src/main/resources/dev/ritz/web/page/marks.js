// The reader's marks of right and wrong. They stay in this tab until they are downloaded.
import { h } from "../common/dom.js";
import { graph, hasDirection, nodeKey } from "../common/graph.js";

/** Tells of a "change". */
export const marking = new EventTarget();

let unsaved = false;
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

export const markSaved = () => (unsaved = false);

const storageKey = () => `ritz-marks ${graph.name}`;

/** @returns {Mark[]} */
export const marks = () => JSON.parse(sessionStorage.getItem(storageKey()) ?? "[]");

/** @param {Link} link */
function linkKey({ source, target, type = "" }) {
  const ends = [source, target].map(nodeKey);
  return JSON.stringify([type, hasDirection(type) ? ends : ends.sort()]);
}

/** @param {HTMLElement} group */
function showMark(group) {
  const right = marks().find((mark) => linkKey(mark) === group.dataset.link)?.right;
  [...group.children].forEach((button, i) => (button.ariaPressed = String(right === (i === 0))));
}

/** Pressing a mark again takes it back. @type {(link: Link, right: boolean) => void} */
function toggle({ source, target, type }, right) {
  const mark = { source, target, type, right };
  const all = marks();
  const others = all.filter((other) => linkKey(other) !== linkKey(mark));
  const next = all.some((other) => !others.includes(other) && other.right === right) ? others : [...others, mark];
  sessionStorage.setItem(storageKey(), JSON.stringify(next));
  unsaved = next.length > 0;
  document.querySelectorAll("span.marks").forEach((group) => showMark(/** @type {HTMLElement} */ (group)));
  marking.dispatchEvent(new Event("change"));
}

/** @type {(link: Link, inWords?: boolean) => HTMLElement} */
export function markButtons(link, inWords = false) {
  /** @type {(right: boolean, sign: string, text: string) => HTMLElement} */
  const button = (right, sign, text) =>
    h(right ? "button.right" : "button.wrong", { "aria-label": text, title: text, onclick: () => toggle(link, right) }, sign, inWords && ` ${text}`);
  const group = h("span.marks", { "data-link": linkKey(link) }, button(true, "✓", "A real link"), button(false, "✗", "Not a link"));
  showMark(group);
  return group;
}

/** @type {TableOptions["action"]} */
export const MARK_COLUMN = { title: "Real?", cell: (row) => markButtons(row) };
