// How far to trust an answer: one plain sentence, and the method for those who open it.
import { folded, h, note } from "./dom.js";
import { graph } from "./graph.js";
import { counted, whole } from "./numbers.js";

const FEW_LINKS = 30;
const CLOSE = 0.1;
const FEW_NODES = 100;

/** @type {(sentence: string, ...more: Content[]) => HTMLElement} */
export const trustBox = (sentence, ...more) => h("div.trust", h("p", h("b", "How far to trust it. "), sentence), more);

/** @type {(test: HeldOut, found: string, baseline: string) => string} */
function finding(test, found, baseline) {
  const hidden = graph.timed ? `the latest ${counted(test.links, "link")}` : counted(test.links, "known link");
  const rule = graph.repeats ? "repeating the latest meetings" : "counting shared neighbours";
  return `When Ritz hid ${hidden} as a test, ${found}${graph.model === "ra" ? "" : `; simply ${rule} gave ${baseline}`}.`;
}

/** Why the share that came true in the test is not the one that the confidences promise, if they are far apart. @type {(test: HeldOut, promised: number) => string} */
function reconciled(test, promised) {
  const gap = test.overallHits / test.overallTop - promised;
  if (Math.abs(gap) < CLOSE) return "";
  if (graph.timed) return " The two differ because the test covers another period.";
  if (gap < 0) return " The test's count can be lower because a link that your data really lacks counts there as a miss.";
  return test.links / graph.links > test.missingShare
    ? " The test's count can be higher because it hid more links than your data is thought to lack."
    : " The confidences are the more cautious of the two.";
}

/** @type {(test: HeldOut, sentence: string, ...more: Content[]) => HTMLElement} */
function tested(test, sentence, ...more) {
  if (test.links === 0) return trustBox("Too few links could be set aside for a test, so take the confidences as a guess.");
  return trustBox(`${sentence}${test.links < FEW_LINKS ? " So small a test is only a rough guide." : ""}`,
    folded("What a confidence means", note(test.meaning), more,
      note(`For specialists: the model is ${graph.model}, and ra stands for resource allocation. `, test.sentence.replace(test.meaning, ""))));
}

/** For the lists of single nodes, and for a pair. @param {HeldOut} test */
export function trustInLists(test) {
  const found = `${Math.round(test.recallAt10)}% of them came back among their node's top 10 suggestions`;
  return tested(test, finding(test, found, `${Math.round(test.raRecallAt10)}%`)
    + (graph.nodes < FEW_NODES ? " In so small a graph, even a random list finds some." : ""));
}

/** For the best links of the whole graph, whose confidences a reader will hold against the test. @type {(test: HeldOut, rows: Row[]) => HTMLElement} */
export function trustOverall(test, rows) {
  if (test.overallTop === 0) return trustInLists(test);
  const found = `${whole(test.overallHits)} of its top ${whole(test.overallTop)} suggestions were among them`;
  const expected = rows.reduce((sum, row) => sum + (row.confidence ?? 0), 0);
  const promise = `By their confidences, about ${whole(Math.round(expected))} of these ${whole(rows.length)} should be right. `;
  return tested(test, promise + finding(test, found, whole(test.raOverallHits)) + reconciled(test, expected / rows.length));
}

/** @param {string} meaning */
export const trustInAudit = (meaning) =>
  trustBox("These links are unusual for this graph, which is a reason to check them and no proof that they are wrong.",
    folded("What the chance means", note(meaning)));
