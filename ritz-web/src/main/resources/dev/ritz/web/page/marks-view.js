// The marks that the reader has made, and the file that teaches them to Ritz.
import { card, h, note } from "../common/dom.js";
import { linkName } from "../common/graph.js";
import { nodeLink } from "./address.js";
import { download } from "./client.js";
import { fileName } from "./downloads.js";
import { head } from "./head.js";
import { markButtons, markSaved, marks } from "./marks.js";
import { actionButton } from "./slot.js";

/** @returns {View} */
export function marksView() {
  const file = fileName(["marks"], "csv");
  const pairs = (/** @type {boolean} */ right) => marks().filter((mark) => mark.right === right)
    .map(({ source, target, type }) => (type ? [source.name, type, target.name] : [source.name, target.name]));
  const save = () => download(file, "marks", {}, { body: { right: pairs(true), wrong: pairs(false) } }).then(markSaved);
  return {
    content: [
      head("Your marks"),
      marks().length === 0
        ? h("div.card", h("p.empty", "You have marked nothing yet. Press ✓ beside a link that you know to be real, or ✗ beside one that is not."))
        : h("div.columns",
          card("Marked links", h("table.links",
            h("thead", h("tr", h("th", "Link"), h("th", "Real?"))),
            h("tbody", marks().map((mark) => h("tr", h("td", linkName(mark, nodeLink)), h("td", markButtons(mark))))))),
          card("Keep them",
            h("p", "Marks last only as long as this tab is open. The file has a row for each, with 1 in the column “link” for a real link and 0 for a pair that is none."),
            actionButton("↓ Download the marks", save, { class: "primary" }),
            note("To add them to a saved model:"),
            h("pre.command", `ritz update MODEL.ritz ${file} --link-column link --out MODEL.ritz`),
            note("A link that the graph has already is not removed by a ✗; the option --remove does that."))),
    ],
  };
}
