// The kinds of evidence in plain words, and how far each moved a pair's odds.
import { bar, card, h, note } from "./dom.js";
import { called, graph } from "./graph.js";
import { capitalised, counted, listed, percent, whole } from "./numbers.js";

/** By the names that the models give them. */
const GLOSSES = new Map(Object.entries({
  "shared neighbours": "the nodes that both are linked to",
  "longer paths": "the routes of three or more links between them",
  "paths of three links": "the routes of three links between them",
  "nodes with similar links": "what nodes with much the same links are linked to",
  "popularity": "how many links each of them has",
  "their other links": "the links that each has to other nodes",
  "the graph's eigenvectors": "where the two stand in the overall pattern of the graph",
  "embeddings": "where the two stand in the overall pattern of the graph",
  "the subgraph's spectrum": "the shape of the graph close around them",
  "missing the shortlist": "that a first, quick look did not pick the pair",
  "rules": "the paths that usually go with this type of link",
  "how the ends fit the type": "whether nodes like these usually have this type of link",
  "features": "what the table of nodes says about them",
  "dislikes and known non-links": "the pairs nearby that are disliked or known not to be linked",
  "earlier meetings": "how often and how lately they met before",
  "times": "how recent the links around them are",
  "weights": "how strong the links around them are",
  "direction": "which way the links around them point",
  "the link in reverse": "the link that already runs the other way",
  "the limit of what was tested": "that Ritz claims no more than its test bore out",
}));

/** Kinds whose own names only a specialist knows. */
const TITLES = new Map(Object.entries({
  "the graph's eigenvectors": "overall pattern", "embeddings": "overall pattern (learned)", "the subgraph's spectrum": "local shape",
  "features": "facts about the nodes",
}));

/** Below this, in log-odds, a change is about a twentieth of the odds and not worth a reader's time. */
export const NOTICEABLE = 0.05;

/** @param {Explanation} why */
function connection({ sharedNeighbours: shared, paths }) {
  if (shared.count > 0) {
    const examples = listed(shared.first.slice(0, 3).map(called));
    return `They share ${shared.complete ? "" : "at least "}${counted(shared.count, "neighbour")}${shared.count > 3 ? ", such as" : ":"} ${examples}.`;
  }
  if (paths.count === 0) return `No ${paths.complete ? "other" : "short"} path joins them.`;
  return `They are joined by ${paths.complete ? "" : "at least "}${counted(paths.count, "path")} of ${paths.first[0].arrows.length} links.`;
}

/** What joins the pair, and what counted most. @param {Explanation} why */
export function plainReason(why) {
  const { effects } = why.evidence;
  const gain = effects.reduce((sum, effect) => sum + effect.logOdds, 0);
  const strongest = effects.find((effect) => Math.sign(gain) * effect.logOdds > NOTICEABLE);
  const verdict = strongest
    ? `What counts most ${gain > 0 ? "for" : "against"} the link is ${GLOSSES.get(strongest.kind) ?? strongest.kind}.`
    : "Nothing in particular speaks for the link.";
  return `${connection(why)} ${verdict}`;
}

/** @param {Explanation} why */
export function evidenceCard({ evidence, confidence, source, target }) {
  const sizes = evidence.effects.map((effect) => effect.logOdds);
  const low = Math.min(0, ...sizes);
  const place = (/** @type {number} */ logOdds) => (logOdds - low) / (Math.max(0, ...sizes) - low || 1);
  const rows = evidence.effects.map(({ kind, logOdds }) => {
    const drawn = bar(place(Math.min(0, logOdds)), place(Math.max(0, logOdds)), logOdds < 0 ? "down" : "up");
    drawn.classList.add("signed");
    drawn.style.setProperty("--origin", `${100 * place(0)}%`);
    const factor = Math.exp(Math.abs(logOdds));
    const size = factor < 10 ? factor.toFixed(1) : whole(Number(factor.toPrecision(2)));
    return h("li",
      h("span", capitalised(TITLES.get(kind) ?? kind), h("span.note.gloss", GLOSSES.get(kind))), drawn,
      h("span.number", Math.abs(logOdds) < NOTICEABLE ? "no effect" : `${size}× ${logOdds < 0 ? "lower" : "higher"}`));
  });
  const start = (evidence.baselineConfidence ?? 1) <= 1e-4 ? "0.01% or less" : percent(evidence.baselineConfidence);
  const asked = [source, target].find((node) => evidence.baseline === `a typical candidate of ${node.label || node.name}`);
  const isAmbiguous = graph.twoSided && source.name === target.name;
  const baseline = asked ? `a typical candidate${isAmbiguous ? "" : ` for ${called(asked)}`}` : evidence.baseline;
  return card("What speaks for and against it",
    note(`The confidence starts at ${start}, which is that of ${baseline}. Each line makes the odds higher or lower, and together they give ${percent(confidence)}.`,
      !evidence.exact && " They are estimated on the nodes near the pair."),
    h("ul.bars", rows));
}
