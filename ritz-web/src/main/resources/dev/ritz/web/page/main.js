// The server's page: its frame, and the view that the address names.
import { fill, h, keepingFocus } from "../common/dom.js";
import { setGraph } from "../common/graph.js";
import { prepareForPrinting } from "../common/printing.js";
import { NO_PAIR, address, go, nodeAddress, wanted } from "./address.js";
import { ask, forgetVersion, server } from "./client.js";
import { auditView, bestView } from "./list-views.js";
import { marking, marks } from "./marks.js";
import { marksView } from "./marks-view.js";
import { nodeView } from "./node-view.js";
import { pairView } from "./pair-view.js";
import { searchBox } from "./search.js";
import { slot } from "./slot.js";
import { tokenForm } from "./token.js";
import { uploadView } from "./upload-view.js";
import { explanationPanel } from "./why.js";

const search = searchBox({ id: "search", label: "Find a node by name", onPick: (node) => go(nodeAddress(node)) });
const [tabs, notice, page] = [h("nav.controls", { "aria-label": "Views" }), h("p.notice", { role: "status" }), slot()];
const finder = h("div.finder.controls", { role: "search", hidden: "" }, search.element);

/** Null until the server has said what it serves. @type {Serving | null} */
let serving = null;
/** @type {{subject: string, question?: string, view: View, why: ReturnType<typeof explanationPanel>} | null} */
let current = null;

/** @param {Wanted} fields */
function viewName({ view, node }) {
  if (!serving?.about || (view === "file" && serving.uploads)) return "file";
  return node === undefined ? ["pair", "wrong", "marks"].find((name) => name === view) ?? "" : "node";
}

/** @param {Wanted} fields */
function build(fields) {
  switch (viewName(fields)) {
    case "file": return uploadView(restart);
    case "node": return nodeView(fields.node ?? "", fields.side);
    case "pair": return pairView();
    case "wrong": return auditView();
    case "marks": return marksView();
    default: return bestView();
  }
}

function showTabs() {
  finder.hidden = !serving?.about;
  const views = serving?.about ? [
    ["", "Best links"], ["pair", "Any pair"], ["wrong", "Wrong links"],
    ["marks", marks().length ? `Marks (${marks().length})` : "Marks"], ...(serving.uploads ? [["file", "Your file"]] : []),
  ] : [];
  keepingFocus(() => fill(tabs, views.map(([view, text]) =>
    h("a", { id: `tab-${view}`, href: address({ view }), "aria-current": view === viewName(wanted()) ? "page" : null }, text))));
}

/** Builds anew only what the address has changed: the view, its list, or the explanation below it. */
async function route() {
  if (!serving) return;
  const fields = wanted();
  const subject = JSON.stringify([viewName(fields), fields.node, fields.side]);
  if (current?.subject !== subject) {
    const isFirst = current === null;
    const view = build(fields);
    current = { subject, view, why: explanationPanel(view.explainsAlone ? serving.heldOut : null) };
    page.show([view.content, current.why.element, view.below]);
    showTabs();
    scrollTo(0, 0);
    document.getElementById(isFirst && viewName(fields) === "" ? "search" : "title")?.focus({ preventScroll: true });
  }
  const own = current;
  const question = address({ ...fields, ...NO_PAIR });
  if (own.question !== question) {
    own.question = question;
    own.why.show({});
    await own.view.update?.(fields);
    if (own !== current || own.question !== question) return;
  }
  own.view.onPair?.(wanted());
  await own.why.show(wanted());
}

/** Asks what is served and shows the address anew, so that nothing of an earlier model stays. @param {string} [hash] */
function restart(hash) {
  if (hash) history.pushState(null, "", hash);
  [serving, current] = [null, null];
  forgetVersion();
  showTabs();
  page.load("Asking the server…", async (signal) => {
    const answer = await ask("about", {}, { signal });
    if (signal.aborted) return null;
    serving = answer;
    if (answer.about) setGraph(answer.about);
    // It fills the page itself, in place of this answer.
    route();
    return null;
  });
}

server.addEventListener("replaced", () => {
  fill(notice, "The model was replaced while this page was open. All that you see now is from the new one.");
  restart();
});
server.addEventListener("unauthorised", () => {
  [serving, current] = [null, null];
  showTabs();
  page.show(tokenForm(restart));
  document.getElementById("token")?.focus();
});
marking.addEventListener("change", showTabs);
addEventListener("hashchange", () => {
  fill(notice);
  route();
});
document.addEventListener("click", ({ target }) => {
  // The address of the pair on show does not change when it is chosen again.
  if (target instanceof Element && target.closest("a.pair")?.getAttribute("href") === location.hash) current?.why.reveal();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target instanceof Element && !event.target.matches("input, select")) {
    event.preventDefault();
    search.input.focus();
  }
});

document.body.append(h("header.top", h("div", h("a.brand", { href: "#" }, "Ritz"), finder, tabs)), h("main", notice, page.element));
prepareForPrinting();
restart();
