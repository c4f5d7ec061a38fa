// A part of the page that waits for the server. It shows that it waits, then the answer or what went wrong, and never an
// answer to an earlier question.
import { fill, h, working } from "../common/dom.js";
import { nodeAddress, wanted } from "./address.js";
import { Refused } from "./client.js";

const RETRY_MILLISECONDS = 2000;

/** @param {unknown} failure */
export function sentenceOf(failure) {
  if (!(failure instanceof Refused)) throw failure;
  return failure.message;
}

/** @param {string} [selector] */
export function slot(selector = "div.stack") {
  const element = h(selector);
  let latest = new AbortController();

  /** @type {(failure: Refused, again: () => void, passing: boolean) => HTMLElement} */
  const problem = ({ message, nearest }, again, passing) => h("div.card.failure", { role: "alert" },
    h("p.problem", message, passing && " The page keeps trying."),
    h("p.chips", nearest.length && wanted().node
      ? nearest.map((name) => h("a.chip", { href: nodeAddress({ name, side: wanted().side }) }, name))
      : h("button", { onclick: again }, "Try again")));

  /** @type {(waiting: string, build: (signal: AbortSignal) => Promise<Content>) => Promise<void>} */
  async function load(waiting, build) {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    let shown = "";
    const attempt = async () => {
      try {
        const content = await build(signal);
        if (!signal.aborted) fill(element, content);
      } catch (failure) {
        if (signal.aborted) return;
        if (!(failure instanceof Refused)) throw failure;
        const passing = failure.status === 0 || failure.status === 503;
        if (shown !== failure.message) fill(element, problem(failure, () => load(waiting, build), passing));
        shown = failure.message;
        if (passing) setTimeout(() => element.isConnected && !signal.aborted && attempt(), RETRY_MILLISECONDS);
      }
    };
    fill(element, working(waiting));
    await attempt();
  }

  /** @param {Content} [content] */
  function show(content) {
    latest.abort();
    fill(element, content);
  }

  return { element, load, show };
}

/** A button for a request, which says beside itself if that fails. @type {(text: string, act: () => Promise<unknown>, attributes?: Attributes) => HTMLElement} */
export function actionButton(text, act, attributes = {}) {
  const outcome = h("span.problem.note", { role: "status" });
  const button = h("button", {
    ...attributes,
    type: "button",
    onclick: async () => {
      if (button.ariaBusy === "true") return;
      fill(outcome);
      button.ariaBusy = "true";
      await act().catch((failure) => fill(outcome, sentenceOf(failure)));
      button.ariaBusy = "false";
    },
  }, text);
  return h("span.chips", button, outcome);
}
