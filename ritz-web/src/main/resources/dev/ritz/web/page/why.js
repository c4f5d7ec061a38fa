// The explanation of the pair that the address names, below whatever view.
import { h } from "../common/dom.js";
import { explanationView } from "../common/explanation.js";
import { graph } from "../common/graph.js";
import { trustInLists } from "../common/trust.js";
import { NO_PAIR, changed, go, nodeLink } from "./address.js";
import { ask } from "./client.js";
import { markButtons } from "./marks.js";
import { sentenceOf, slot } from "./slot.js";

/** Removals are slow and are asked for one at a time, so that quick clicks leave no work behind. @type {Promise<unknown>} */
let removalsInProgress = Promise.resolve();

/** @param {HeldOut | null} alone the model's test, if there is no list to return to that would tell of it */
export function explanationPanel(alone) {
  const content = slot();
  const element = h("section.stack", { id: "explanation", tabindex: -1, "aria-label": "Explanation", hidden: "" }, content.element);
  const listed = () => [...document.querySelectorAll("a")].filter((link) => link.matches(".pair"));

  /** Returns to the link that led here. */
  function close() {
    const origin = listed().find((link) => link.hash === location.hash);
    go(changed(NO_PAIR));
    (origin ?? document.getElementById("title"))?.focus();
  }

  function reveal() {
    element.focus({ preventScroll: true });
    if (!alone) element.scrollIntoView();
  }

  element.addEventListener("keydown", (event) => event.key === "Escape" && !alone && close());

  /** @param {Wanted} wanted */
  async function show({ a, b, as, of, horizon }) {
    listed().forEach((link) => (link.ariaCurrent = String(link.hash === location.hash)));
    element.hidden = a === undefined || b === undefined;
    if (element.hidden) return content.show();
    const pair = { source: a, target: b, type: as, side: of, horizon };
    const loaded = content.load("Working out why…", async (signal) => {
      const quick = await ask("explain", { ...pair, removals: 0 }, { signal });
      const pending = graph.types.length === 0;
      const view = explanationView(quick, {
        name: nodeLink, pending, trust: alone && trustInLists({ ...alone, meaning: quick.meaning }),
        actions: h("div.chips.controls", markButtons(quick, true), !alone && h("button", { onclick: close }, "Back to the list")),
      });
      if (pending) {
        removalsInProgress = removalsInProgress.then(async () => {
          if (!signal.aborted) await ask("explain", pair).then(view.complete, (failure) => view.fail(sentenceOf(failure)));
        });
      }
      return view.content;
    });
    reveal();
    await loaded;
    if (document.activeElement === element) reveal();
  }

  return { element, show, reveal };
}
