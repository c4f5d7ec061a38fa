// Small charts in SVG, drawn with D3. Names go in through text() alone.
"use strict";

/** A style sheet's variable, so that it follows the colour scheme. */
const seriesTint = (index) => `var(--series-${index % 10})`;

/** An SVG that `paint(svg, width, height)` fills again whenever its width or the colour scheme changes. */
function chart(label, height, paint) {
  const element = h("div", { style: { height: `${height}px` } });
  const redraw = whenShown(element, (width) => {
    const svg = d3.create("svg").attr("class", "chart").attr("height", height).attr("role", "img").attr("aria-label", label);
    paint(svg, width, height);
    fill(element, svg.node());
  });
  return { element, redraw };
}

/** Gives the scales their ranges and draws their grid. An axis is {scale, title, format, ticks}. */
function axes(svg, width, height, x, y, left = 54) {
  const box = { left, right: width - 14, top: 8, bottom: height - 42 };
  x.scale.range([box.left, box.right]);
  y.scale.range([box.bottom, box.top]);
  const draw = (kind, axis, count, length) =>
    kind(axis.scale).ticks(count).tickValues(axis.ticks ?? null).tickFormat(axis.format ?? null).tickSize(-length).tickPadding(7);
  const title = (axis, place) => svg.append("text").attr("transform", place).attr("text-anchor", "middle").text(axis.title ?? "");
  svg.append("g").attr("transform", `translate(0,${box.bottom})`).call(draw(d3.axisBottom, x, Math.max(3, width / 110), box.bottom - box.top));
  svg.append("g").attr("transform", `translate(${box.left},0)`).call(draw(d3.axisLeft, y, 5, box.right - box.left));
  title(x, `translate(${(box.left + box.right) / 2},${height - 3})`);
  title(y, `translate(6,${(box.top + box.bottom) / 2}) rotate(-90)`);
}

/** Lines of {index, name, points, dashed}. If their points can be described, each gets a dot that grows with its count. */
function lines(svg, x, y, series, describe) {
  const radius = d3.scaleSqrt([0, d3.max(series, ({ points }) => d3.max(points, (point) => point.count))], [2, 5.5]);
  for (const { index, name, points, dashed } of series) {
    const group = svg.append("g").attr("data-series", index);
    group.append("path")
      .attr("d", d3.line((point) => x.scale(point.x), (point) => y.scale(point.y))(points))
      .attr("fill", "none").style("stroke", seriesTint(index)).attr("stroke-width", 2).attr("stroke-linejoin", "round")
      .attr("stroke-dasharray", dashed ? "5 4" : null)
      .append("title").text(name);
    group.selectAll("circle").data(describe ? points : []).join("circle")
      .attr("cx", (point) => x.scale(point.x)).attr("cy", (point) => y.scale(point.y))
      .attr("r", (point) => radius(point.count)).style("fill", seriesTint(index))
      .append("title").text((point) => `${name}: ${describe(point)}`);
  }
}
