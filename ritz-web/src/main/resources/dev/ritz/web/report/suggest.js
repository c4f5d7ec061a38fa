// The reports of `suggest` and `audit`.
import { graph, graphInWords, setGraph } from "../common/graph.js";
import { AUDIT_TITLE, listingView, overallTitle } from "../common/listing.js";
import { counted, listed } from "../common/numbers.js";
import { report } from "./frame.js";

/** Whose links were asked for. @param {Listing} listing */
function scope({ overall, side, askedCount, firstAsked }) {
  const noun = graph.twoSided ? graph.sides[side].noun : "node";
  if (askedCount === 0) return overall ? "the whole graph" : `each ${noun}`;
  return askedCount > firstAsked.length ? counted(askedCount, "node") : listed(firstAsked.map((name) => (graph.twoSided ? `${noun} ${name}` : name)));
}

report("Report", (/** @type {{about: About, listing: Listing}} */ { about, listing }, head) => {
  setGraph(about);
  const title = listing.audit ? AUDIT_TITLE : `${overallTitle()} of ${scope(listing)}`;
  return [head(title, graphInWords()), listingView(listing)];
});
