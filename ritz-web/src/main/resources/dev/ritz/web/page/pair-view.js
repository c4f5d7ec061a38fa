// Asks about any two nodes. The answer is the explanation, which the page shows below every view.
import { field, h, menu, note } from "../common/dom.js";
import { graph, sought } from "../common/graph.js";
import { capitalised } from "../common/numbers.js";
import { changed, go } from "./address.js";
import { head } from "./head.js";
import { searchBox } from "./search.js";

/** @returns {View} */
export function pairView() {
  const titles = graph.directed ? ["From", "To"] : ["One node", "The other node"];
  const boxes = /** @type {Side[]} */ (["source", "target"]).map((side, i) => {
    const title = graph.twoSided ? capitalised(graph.sides[side].noun) : titles[i];
    const box = searchBox({
      id: side, label: title, side: graph.twoSided ? side : undefined,
      onPick: ({ name }) => {
        box.input.value = name;
        submit();
      },
    });
    box.input.placeholder = "Type a name";
    return { ...box, title };
  });
  const type = menu({}, [["", "The likeliest type"], ...graph.types.map((name) => [name, name])]);

  function submit() {
    const [a, b] = boxes.map(({ input }) => input.value.trim());
    const empty = boxes.find(({ input }) => !input.value.trim());
    if (empty) empty.input.focus();
    else go(changed({ a, b, as: type.value }));
  }

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return {
    content: [
      head(`Is this a ${sought()} link?`),
      h("form.card.controls", { onsubmit },
        note("Name any two nodes, linked or not, to see how likely a link between them is, and why."),
        h("div.row.ends",
          boxes.map(({ title, element, input }) => h("div.field.wide", h("label", { for: input.id }, title), element)),
          graph.types.length > 0 && field("Type of link", type),
          h("button.primary", "Ask"))),
    ],
    explainsAlone: true,
    onPair: ({ a = "", b = "", as = "" }) => {
      [boxes[0].input.value, boxes[1].input.value, type.value] = [a, b, as];
    },
  };
}
