// The four curves of an evaluation.
import { card, h, note, swatch } from "../common/dom.js";
import { counted, percent } from "../common/numbers.js";
import { at, axes, chart, lines, seriesTint, spotlight } from "./charts.js";

const rate = d3.format(".3~p");

/** @type {(title: string, domain?: number[]) => Axis} */
const shareAxis = (title, domain = [0, 1]) =>
  ({ scale: d3.scaleLinear().domain(domain).nice(), title, format: (share) => (share ? rate(share) : "0") });

/** @type {(models: Contender[], curve: "roc" | "precisionRecall" | "calibration" | "byDegree") => Series[]} */
const seriesOf = (models, curve) => models.map((model, index) => ({ index, name: model.model, points: model.curves[curve] }));

/** @type {(series: Series[], axis: "x" | "y") => number[]} */
const valuesOf = (series, axis) => series.flatMap((own) => own.points).map((point) => point[axis]);

/** @type {(series: Series[], axis: "x" | "y") => number} */
const highestOf = (series, axis) => d3.max(valuesOf(series, axis)) || 1;

/** A vertical axis that leaves out the empty part below the curves. @type {(title: string, series: Series[]) => Axis} */
const fittedAxis = (title, series) =>
  shareAxis(title, [Math.min(0.9 * highestOf(series, "y"), d3.min(valuesOf(series, "y")) ?? 0), highestOf(series, "y")]);

/** @type {(svg: Sheet, x: Axis, y: Axis) => void} */
function diagonal(svg, x, y) {
  svg.append("path")
    .attr("d", d3.line()(d3.range(51).map((step) => (step / 50) ** 2).map((share) => [at(x, share), at(y, share)])))
    .attr("fill", "none").style("stroke", "var(--edge)").attr("stroke-dasharray", "2 4");
}

/** @type {(title: string, models: Contender[], caption: Content, paint: Parameters<typeof chart>[2]) => HTMLElement} */
const curveCard = (title, models, caption, paint) => card(title, note(caption), chart(title, 300, paint).element,
  h("ul.legend", models.map((model, i) => h("li", spotlight(i), swatch(seriesTint(i)), model.model))));

/** @type {CurveCard} */
function rocCard(models, ranked) {
  const series = seriesOf(models, "roc");
  const caption = ["How many links are found for a number of false alarms; higher is better. ", ranked
    ? "As each node's list grows, averaged over the nodes."
    : "The horizontal axis is stretched near 0, where a ranking is decided. The dotted line is chance."];
  return curveCard("ROC", models, caption, (svg, width, height) => {
    const x = shareAxis("non-links let through", [0, highestOf(series, "x")]);
    const y = shareAxis("links found", [0, highestOf(series, "y")]);
    if (!ranked) Object.assign(x, { scale: d3.scaleSqrt(), ticks: [0, 0.01, 0.05, 0.2, 0.5, 1] });
    axes(svg, width, height, x, y);
    if (!ranked) diagonal(svg, x, y);
    lines(svg, x, y, series);
  });
}

/** @type {CurveCard} */
function precisionRecallCard(models, ranked) {
  const series = seriesOf(models, "precisionRecall");
  const caption = ["How many suggestions are right (precision) as more of the links are found (recall). ", ranked
    ? "From each node's first suggestion to the end of its list."
    : "Among the test's own links and non-links. Among all pairs, precision is far lower."];
  return curveCard("Precision and recall", models, caption, (svg, width, height) => {
    const [x, y] = [shareAxis("recall", [0, highestOf(series, "x")]), fittedAxis("precision", series)];
    axes(svg, width, height, x, y);
    lines(svg, x, y, series);
  });
}

/** @type {CurveCard} */
function calibrationCard(models, ranked) {
  const series = seriesOf(models, "calibration").map((own) => ({ ...own, dashed: models[own.index].curves.fitted }));
  const caption = [
    "On the dotted line a chance is what it says. ",
    ranked ? "Over the pairs in the lists." : "With links and non-links weighted alike.",
    series.some((own) => own.dashed) && " Dashed: scores that were made chances by a logistic fit to the other half of the test.",
  ];
  return curveCard("Calibration", models, caption, (svg, width, height) => {
    const [x, y] = [shareAxis("stated chance"), shareAxis("share that are links")];
    axes(svg, width, height, x, y);
    diagonal(svg, x, y);
    lines(svg, x, y, series, (point) => `${percent(point.y)} of ${counted(point.count, "pair")} at ${percent(point.x)}`);
  });
}

/** @type {CurveCard} */
function degreeCard(models, ranked) {
  const series = seriesOf(models, "byDegree");
  const bands = d3.sort(new Set(valuesOf(series, "x")));
  const unit = ranked ? "node" : "link";
  const caption = `How well the models do where nodes have few links or many. A dot grows with the number of ${unit}s that it rests on.`;
  return curveCard("Accuracy by degree", models, caption, (svg, width, height) => {
    const format = (/** @type {number} */ least) => (least < 2 ? `${least}` : width / bands.length < 70 ? `${least}+` : `${least}–${2 * least - 1}`);
    const title = ranked ? "links of the node asked about" : "links of the less linked end";
    const x = { scale: d3.scalePoint(bands, [0, 1]).padding(0.3), title, format };
    const y = fittedAxis(ranked ? Object.keys(models[0].metrics)[0] : "AUC", series);
    axes(svg, width, height, x, y);
    lines(svg, x, y, series, (point) => `${percent(point.y)} on ${counted(point.count, unit)}`);
  });
}

/** @param {Contender[]} models */
export const curveCards = (models) =>
  h("div.halves", [rocCard, precisionRecallCard, calibrationCard, degreeCard].map((make) => make(models, models[0].curves.ranked)));
