// The report of `explain`.
import { explanationView, pairTitle } from "../common/explanation.js";
import { graphInWords, setGraph } from "../common/graph.js";
import { trustInLists } from "../common/trust.js";
import { report } from "./frame.js";

report("Explanation", (/** @type {{about: About, heldOut: HeldOut, why: Explanation}} */ { about, heldOut, why }, head) => {
  setGraph(about);
  return [head(pairTitle(why), graphInWords()), explanationView(why, { title: "The reason", trust: trustInLists(heldOut) }).content];
});
