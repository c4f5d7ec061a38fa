// The report of `evaluate`: models side by side, with their spread over seeds.
import { card, field, folded, glossary, h, menu, note, swatch } from "../common/dom.js";
import { listed, whole } from "../common/numbers.js";
import { trustBox } from "../common/trust.js";
import { at, axes, chart, seriesPaint, seriesTint, spotlight } from "./charts.js";
import { curveCards } from "./curves.js";
import { report } from "./frame.js";
import { wideTable } from "./wide-table.js";

/** @type {Record<string, string>} */
const METRICS = {
  auc: "the chance that a hidden link scores above a pair that is no link",
  ap: "the share of hidden links among the pairs that score as high as one, on average",
  mrr: "1 divided by the rank of a hidden link, on average",
  hits: "the share of hidden links that score above all but the K best pairs that are no links",
  recall: "the share of a node's hidden links that are in its first K suggestions",
  precision: "the share of a node's first K suggestions that are hidden links",
  ndcg: "how near the top of a node's first K suggestions its hidden links stand",
  map: "the precision at each place among the first K that holds a hidden link, on average",
  coverage: "the share of all nodes that are among the first K suggestions of any list",
  reached: "the share of a node's hidden links that the model looked at",
};

/** @param {string} metric such as hits@20 */
function meaningOf(metric) {
  const [name, length] = metric.split("@");
  return METRICS[name]?.replace("K", length) ?? "";
}

/** @param {number} size */
const plusMinus = (size) => h("span.note", ` ± ${size.toFixed(2)}`);

/** @type {(figure: Figure, isBest?: boolean) => Content} */
const figure = ({ mean, sd }, isBest) => [h(isBest ? "span.best" : "span", mean.toFixed(2)), sd >= 0.005 && plusMinus(sd)];

/** @type {(data: Comparison, rows: Contender[]) => ResultColumn[]} */
function figureColumns({ metric, best }, rows) {
  /** @type {ResultColumn[]} */
  const tests = [
    [`${metric} gap`, (row) => row.verdict || [row.gap.toFixed(2), row.gapMargin != null && plusMinus(Math.ceil(100 * row.gapMargin) / 100)]],
    ["p", (row) => (row.p == null ? "–" : row.p < 0.001 ? "<0.001" : row.p.toFixed(3))],
  ];
  return [
    ...Object.keys(rows[0].metrics).map((name) => /** @type {ResultColumn} */ ([name, (row) => figure(row.metrics[name], best[name] === row.model)])),
    ...(rows.length > 1 ? tests : []),
    ["seconds", (row) => row.seconds?.toFixed(2) ?? "–"],
    ["parameters", (row) => (row.parameters == null ? "–" : whole(row.parameters))],
  ];
}

/**
 * Rows that are `charted` carry the colours of their curves.
 * @type {(heading: string, rows: Contender[], columns: ResultColumn[], charted: boolean) => HTMLElement}
 */
const resultsTable = (heading, rows, all, charted) => wideTable(`Results of each ${heading.toLowerCase()}`, all, (columns) => h("table.results",
  h("thead", h("tr", h("th", heading), columns.map(([name]) => h("th.number", name)))),
  h("tbody", rows.map((row, i) => h("tr", charted ? { tabindex: 0, ...spotlight(i) } : {},
    h("th", { title: Object.entries(row.settings).map((setting) => setting.join(" ")).join(", ") }, charted && swatch(seriesTint(i)), row.model),
    columns.map(([, cell]) => h("td.number", cell(row))))))));

/** @param {Comparison} data */
function variantsCard(data) {
  /** @type {ResultColumn[]} */
  const choice = [[`validation ${data.validationMetric}`, (row) => figure(row.validation)], ["chosen", (row) => whole(row.chosen)]];
  return card("Variants", resultsTable("Variant", data.variants, [...choice, ...figureColumns(data, data.variants)], false),
    note("Above, a model has the figures of the variant that validation links chose on each split."));
}

/** @param {Comparison} data */
function spreadCard({ models, metric }) {
  const picker = menu({ onchange: () => view.redraw() }, Object.keys(models[0].metrics).map((name) => [name, name]), metric);
  const view = chart("Each model's figure with every seed", 52 + 30 * models.length, (svg, width, height) => {
    const own = models.map((model) => model.metrics[picker.value]);
    const order = d3.range(models.length).sort((a, b) => own[a].mean - own[b].mean);
    const reach = own.flatMap(({ bySeed, mean, sd }) => [...bySeed, mean - sd, mean + sd]);
    const x = { scale: d3.scaleLinear().domain([Math.min(...reach), Math.max(...reach)]).nice(), title: `${picker.value}, in percent` };
    const y = { scale: d3.scalePoint(order, [0, 1]).padding(0.5), format: (/** @type {number} */ i) => models[i].model.replace(/^(.{13}).{2,}$/u, "$1…") };
    axes(svg, width, height, x, y, 100);
    for (const i of order) {
      const { mean, sd, bySeed } = own[i];
      const row = svg.append("g").attr("data-series", i).attr("transform", `translate(0,${at(y, i)})`).style("fill", seriesPaint(i));
      row.append("title").text(`${models[i].model}: ${mean.toFixed(2)} ± ${sd.toFixed(2)}`);
      row.append("rect").attr("x", x.scale(mean - sd)).attr("width", x.scale(mean + sd) - x.scale(mean - sd))
        .attr("y", -7).attr("height", 14).attr("rx", 3).attr("opacity", 0.22);
      row.selectAll("circle").data(bySeed).join("circle").attr("cx", x.scale).attr("r", 3.5);
      row.append("rect").attr("x", x.scale(mean) - 1).attr("width", 2).attr("y", -10).attr("height", 20);
    }
  });
  return h("section.card", h("div.row.apart", h("h2", "Spread over seeds"), h("div.controls", field("Measure", picker))),
    note("Each seed is one repeat of the test, and a dot. The stroke is the mean, and the band one standard deviation."), view.element);
}

/** @param {Comparison} data */
function finding({ models, leaders, metric }) {
  const measure = `by ${metric}, which is ${meaningOf(metric)}`;
  if (models.length === 1) return `${models[0].model} reaches ${models[0].metrics[metric].mean.toFixed(1)}% ${measure}.`;
  return leaders.length === 1
    ? `${leaders[0]} is ahead of the others by more than chance would explain, ${measure}.`
    : `${listed(leaders)} cannot be told apart ${measure}.`;
}

report("Evaluation", (/** @type {Comparison} */ data, head) => [
  head(data.models.length > 1 ? "Which model finds hidden links best?" : "How well does the model find hidden links?"),
  h("p.reason", finding(data)),
  trustBox(`Every model was tested on the same links, which were hidden from it${data.seeds.length > 1 ? `, and the test was run ${data.seeds.length} times` : ""}.`,
    folded("The method", note(`Protocol ${data.protocol}, ${data.seedsInWords}. ${data.verdict}`))),
  card("Test metrics", resultsTable("Model", data.models, figureColumns(data, data.models), true),
    note(data.seeds.length > 1 ? "In percent, and higher is better: the mean ± its standard deviation." : "In percent, and higher is better.",
      data.models.length > 1 && " A gap has its 95% interval, and the p of a paired test after Holm's correction: below 0.05, it is unlikely to be chance."),
    data.absent.map(({ model, objection }) => note(`${model} is left out. ${objection}`)),
    glossary([
      ...data.models.filter((model) => model.summary).map((model) => /** @type {[string, string]} */ ([model.model, model.summary])),
      ...Object.keys(data.models[0].metrics).map((name) => /** @type {[string, string]} */ ([name, meaningOf(name)])),
    ])),
  data.variants.length > 0 && variantsCard(data),
  spreadCard(data),
  curveCards(data.models),
]);
