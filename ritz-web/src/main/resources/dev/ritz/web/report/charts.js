// Small charts in SVG, drawn with D3. Names go in through text() alone.
import { fill, h, whenShown } from "../common/dom.js";

/** The name of a colour in the style sheet. @param {number} index */
export const seriesTint = (index) => `series-${index % 10}`;

/** @param {number} index */
export const seriesPaint = (index) => `var(--${seriesTint(index)})`;

/**
 * An SVG that `paint` fills again whenever its width changes. On paper it is scaled to fit.
 * @param {string} label
 * @param {number} height
 * @param {(svg: Sheet, width: number, height: number) => void} paint
 */
export function chart(label, height, paint) {
  const element = h("div.chart-frame", { style: { "--height": `${height}px` } });
  const redraw = whenShown(element, (width) => {
    const svg = d3.create("svg").attr("class", "chart").attr("viewBox", `0 0 ${width} ${height}`).attr("role", "img").attr("aria-label", label);
    paint(svg, width, height);
    fill(element, svg.node());
  });
  return { element, redraw };
}

/**
 * Gives the scales their ranges and draws their grid.
 * @type {(svg: Sheet, width: number, height: number, x: Axis, y: Axis, left?: number) => void}
 */
export function axes(svg, width, height, x, y, left = 54) {
  const box = { left, right: width - 18, top: 8, bottom: height - 42 };
  x.scale.range([box.left, box.right]);
  y.scale.range([box.bottom, box.top]);
  /** @type {(kind: typeof d3.axisLeft, axis: Axis, count: number, length: number) => d3.Axis<number>} */
  const draw = (kind, { scale, ticks, format }, count, length) => {
    const drawn = kind(/** @type {d3.AxisScale<number>} */ (/** @type {unknown} */ (scale))).ticks(count).tickSize(-length).tickPadding(7);
    if (ticks) drawn.tickValues(ticks);
    return format ? drawn.tickFormat(format) : drawn;
  };
  /** @type {(axis: Axis, place: string) => unknown} */
  const title = (axis, place) => svg.append("text").attr("transform", place).attr("text-anchor", "middle").text(axis.title ?? "");
  svg.append("g").attr("transform", `translate(0,${box.bottom})`).call(draw(d3.axisBottom, x, Math.max(3, width / 110), box.bottom - box.top));
  svg.append("g").attr("transform", `translate(${box.left},0)`).call(draw(d3.axisLeft, y, 5, box.right - box.left));
  title(x, `translate(${(box.left + box.right) / 2},${height - 3})`);
  title(y, `translate(10,${(box.top + box.bottom) / 2}) rotate(-90)`);
}

/** @type {(axis: Axis, value: number) => number} */
export const at = (axis, value) => axis.scale(value) ?? 0;

/**
 * If the points of the lines can be described, each gets a dot that grows with its count.
 * @type {(svg: Sheet, x: Axis, y: Axis, series: Series[], describe?: (point: CurvePoint) => string) => void}
 */
export function lines(svg, x, y, series, describe) {
  const radius = d3.scaleSqrt([0, d3.max(series.flatMap(({ points }) => points), (point) => point.count) ?? 1], [2, 5.5]);
  for (const { index, name, points, dashed } of series) {
    const group = svg.append("g").attr("data-series", index);
    group.append("path")
      .attr("d", d3.line()(points.map((point) => [at(x, point.x), at(y, point.y)])))
      .attr("fill", "none").style("stroke", seriesPaint(index)).attr("stroke-width", 2).attr("stroke-linejoin", "round")
      .attr("stroke-dasharray", dashed ? "5 4" : null)
      .append("title").text(name);
    group.selectAll("circle").data(describe ? points : []).join("circle")
      .attr("cx", (point) => at(x, point.x)).attr("cy", (point) => at(y, point.y))
      .attr("r", (point) => radius(point.count)).style("fill", seriesPaint(index))
      .append("title").text((point) => `${name}: ${describe?.(point)}`);
  }
}

/** Fades the other models in every chart while the pointer or the focus is on one. @param {number} index */
export function spotlight(index) {
  const fade = (/** @type {number | null} */ chosen) => () => document.querySelectorAll("[data-series]").forEach((series) =>
    series.classList.toggle("faded", chosen !== null && Number(series.getAttribute("data-series")) !== chosen));
  return { onmouseenter: fade(index), onfocus: fade(index), onmouseleave: fade(null), onblur: fade(null) };
}
