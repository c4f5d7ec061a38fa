// One explanation, for the report and for the server's page.
import { bar, card, field, figures, fill, folded, h, legend, menu, note, working } from "./dom.js";
import { NOTICEABLE, evidenceCard, plainReason } from "./evidence.js";
import { arrow, called, graph, linkName, nodeName, shortName, sideLegend, sought } from "./graph.js";
import { capitalised, counted, percent, whole } from "./numbers.js";
import { pairGroups, pairScene } from "./pair-layout.js";
import { pictureCard } from "./picture.js";

const REMOVALS = "Links that it rests on";

/** The links whose loss a reader could see in the confidence. @param {Explanation} why */
const decisiveLinks = ({ removals, confidence }) =>
  (removals?.links ?? []).filter((link) => link.logOdds < -NOTICEABLE && percent(link.confidenceWithout) !== percent(confidence));

/** @param {Explanation} first */
function subgraphCard(first) {
  let why = first;
  const key = h("div.stack.tight");
  const colouring = menu({ onchange: () => show(why) }, []);
  const vector = () => why.subgraph.ritzVectors[colouring.selectedIndex - 1];
  const picture = pictureCard({
    title: "Around the pair",
    layOut: (width, zoom) => pairScene(why.subgraph, { stressed: decisiveLinks(why), vector: vector() }, width, zoom),
  }, key, h("div.controls", folded("For researchers: the spectrum of this picture",
    note("A Neumann eigenvector is a pattern of values over these nodes. The lower its Ritz value, the more alike linked nodes are in it."),
    field("Colour the nodes by", colouring))));

  /** @param {Explanation} next */
  function show(next) {
    why = next;
    const chosen = Math.max(0, colouring.selectedIndex);
    fill(colouring, h("option", "Their part in the picture"),
      why.subgraph.ritzValues.map((value) => h("option", `The eigenvector of Ritz value ${value.toFixed(2)}`)));
    colouring.selectedIndex = chosen < colouring.length ? chosen : 0;
    const drawn = pairGroups(why.subgraph).shared.length;
    const rest = why.sharedNeighbours.count - drawn;
    fill(key,
      vector()
        ? legend(["query", "above 0"], ["zero", "0"], ["far", "below 0"])
        : legend(["query", "the pair"], drawn > 0 && ["near", "linked to both"], ["far", "linked to one"], ["edge", "two links away"]),
      legend(...sideLegend(), ["new", "this link", "dashed"], decisiveLinks(why).length > 0 && ["accent", "links that it rests on", "solid"]),
      note(rest > 0 && `${whole(drawn)} shared neighbours are drawn, and ${whole(rest)} more are not. `,
        "Of their other links only a few are drawn."));
    picture.redraw();
  }

  show(first);
  return { element: picture.element, show };
}

/** @param {Explanation} why */
function removalsCard(why) {
  const { removals, confidence } = why;
  if (!removals) return null;
  const links = decisiveLinks(why);
  if (!links.length) {
    return card(REMOVALS, h("p", `No single link matters: Ritz took away ${counted(removals.tried, "link")}, one at a time, and the confidence hardly moved.`));
  }
  /** @type {(selector: string, text: Content, without: number | null) => HTMLElement} */
  const row = (selector, text, without) =>
    h(selector, h("span", text), bar(0, (without ?? 0) / (confidence ?? 1), "accent"), h("span.number", percent(without)));
  return card(REMOVALS,
    note(`What would be left of ${percent(confidence)} without each of them; ${counted(removals.tried, "link")} tried.`,
      !removals.exact && ` Estimated on the ${whole(removals.nodes)} nearest nodes.`),
    h("ul.bars.removals",
      links.map((link) => row("li", linkName(link, nodeName, link.arrow), link.confidenceWithout)),
      links.length > 1 && links.length === removals.links.length && row("li.total", "Without all of these", removals.confidenceWithoutAll)));
}

/** @type {(why: Explanation, name: (node: GraphNode) => Content) => HTMLElement} */
function factCards({ sharedNeighbours, paths, features }, name) {
  /** @type {(some: Some<unknown>, title: string, order: string, list: Content) => Content} */
  const some = ({ count, complete, first }, title, order, list) => count > 0 && card(
    capitalised(`${complete ? "" : "at least "}${title}`),
    count > 1 && note(count > first.length ? `The first ${first.length}, ${order}.` : `${capitalised(order)}.`),
    list);
  const routes = paths.first.map(({ nodes, arrows }) => h("li", nodes.map((node, i) => [
    i > 0 && h("span.arrow", ` ${arrows[i - 1]} `),
    i > 0 && i < arrows.length ? name(node) : h("bdi.muted", node.label.length > 14 ? shortName(node) : called(node)),
  ])));
  return h("div.tiles",
    some(sharedNeighbours, counted(sharedNeighbours.count, "shared neighbour"), "those with few links of their own first, since they say most",
      h("ul.chips", sharedNeighbours.first.map((node) => h("li.chip", name(node))))),
    some(paths, `${counted(paths.count, "path")} of ${paths.first[0]?.arrows.length} links`, "those through little-linked nodes first",
      h("ol.paths", routes)),
    some(features, `${counted(features.count, "feature")} in common`, "the rarest first",
      h("ul.chips", features.first.map((feature) => h("li.chip", feature)))));
}

/** @param {Explanation} why */
export const pairTitle = ({ source, target, type }) => `${called(source)} ${arrow(type)} ${called(target)}`;

/**
 * The removals may follow later, and then replace nothing that can have the focus.
 * @param {Explanation} why
 * @param {{title?: string, name?: (node: GraphNode) => Content, trust?: Content, actions?: Content, pending?: boolean}} options
 */
export function explanationView(why, { title, name = nodeName, trust, actions, pending = false }) {
  const picture = subgraphCard(why);
  const removals = h("div.part", pending ? card(REMOVALS, working("Taking links away, one at a time…")) : removalsCard(why));
  const question = graph.repeats ? "that they meet next" : `that this is a ${sought()} link`;
  const content = [
    h("section.card.verdict",
      h("div.stack.tight",
        h("h2", title ?? linkName(why, name)),
        why.known && h("p", h("b", "They are linked already."), " This is what Ritz would make of them without that link."),
        h("p.reason", plainReason(why)),
        why.rule && h("p", h("span.muted", "The best rule: "), why.rule),
        actions),
      figures({ [`Confidence ${question}`]: percent(why.confidence) })),
    trust,
    h("div.columns", h("div.stack", evidenceCard(why), removals), picture.element),
    factCards(why, name),
  ];
  return {
    content,
    /** @param {Explanation} full */
    complete(full) {
      fill(removals, removalsCard(full));
      picture.show(full);
    },
    fail: (/** @type {string} */ sentence) => fill(removals, card(REMOVALS, h("p.problem", sentence))),
  };
}
