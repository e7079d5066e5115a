// Text enters the page only through append(), which never parses it.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) node.append(child);
  return node;
}
const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function shortNumber(value) {
  if (value === Infinity) return "∞";
  const size = Math.abs(value);
  const isPlain = size === 0 || (size >= 0.01 && size < 1e5);
  return isPlain ? String(Number(value.toPrecision(3))) : value.toExponential(1);
}

const label = (x, y, text, anchor = "middle") => svg("text", { x, y, "text-anchor": anchor }, text);
const box = (x, y, width, height, colour, tip) =>
  svg("rect", { x, y, width, height, style: `fill: var(--${colour})` }, svg("title", {}, tip));
const key = (colour, text) =>
  html("span", { class: "key" }, html("i", { style: `background: var(--${colour})` }), text);

function figure(width, height, parts, caption, keys = []) {
  const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": caption }, parts);
  return html("figure", {}, picture, html("figcaption", {}, caption, html("div", {}, keys)));
}

// One point for each entry, or for the worst of several neighbours in a long run.
function runChart(entries, noun, width, choose) {
  const [height, left, right, top, bottom] = [150, 70, width - 15, 10, 126];
  const [leastDecade, greatestDecade] = [-4, 4];
  const y = (ratio) => {
    const decade = Math.min(Math.max(Math.log10(ratio), leastDecade), greatestDecade);
    return bottom - ((decade - leastDecade) / (greatestDecade - leastDecade)) * (bottom - top);
  };
  const x = (place) => left + ((place + 0.5) / entries.length) * (right - left);
  const parts = [];
  for (const [ratio, text] of [[1e-4, "≤ 0.0001"], [0.01, "0.01"], [1, "tolerance"], [100, "100"], [1e4, "≥ 10000"]]) {
    const style = ratio === 1 ? "limit" : "grid";
    parts.push(svg("line", { x1: left, x2: right, y1: y(ratio), y2: y(ratio), class: style }));
    parts.push(label(left - 8, y(ratio) + 4, text, "end"));
  }
  const level = (entry) => entry.ratio ?? (entry.fails ? Infinity : -1);
  const rank = (entry) => (entry.fails ? Math.max(level(entry), 1) : level(entry));
  const measured = `The worst error of each ${noun}, as a multiple of its tolerance.`;
  let caption = measured;
  const perPoint = Math.ceil(entries.length / 400);
  for (let from = 0; from < entries.length; from += perPoint) {
    const worst = entries.slice(from, from + perPoint).reduce((a, b) => (rank(b) > rank(a) ? b : a));
    if (level(worst) < 0) continue;
    // A failure that has no error to measure gets a line, as any height would mislead.
    const [at, title] = [x(worst.place), svg("title", {}, worst.title)];
    const isMeasured = worst.ratio !== null && (worst.ratio > 1 || !worst.fails);
    const point = isMeasured
      ? svg("circle", { cx: at, cy: y(worst.ratio), r: entries.length > 150 ? 2.5 : 4, class: `point ${worst.status}` }, title)
      : svg("line", { x1: at, x2: at, y1: top, y2: bottom, class: `unmeasured ${worst.status}` }, title);
    if (!isMeasured) caption = `${measured} A line marks a failure that has no such figure.`;
    point.addEventListener("click", () => choose(worst));
    parts.push(point);
  }
  for (let place = 0; place < entries.length; place += Math.ceil(entries.length / (width / 85))) {
    parts.push(label(x(place), height - 6, String(entries[place].number)));
  }
  return figure(width, height, parts, caption);
}

// Each bin has a bar for each series.
function barChart({ series, binName, axisName, logarithmic, caption }) {
  const [width, height, left, right, top, bottom] = [520, 190, 56, 505, 10, 168];
  const scaled = (count) => (logarithmic && count > 0 ? Math.log10(count) + 0.5 : count);
  const tallest = Math.max(1, ...series.flatMap((each) => each.counts));
  const y = (count) => bottom - (scaled(count) / scaled(tallest)) * (bottom - top);
  const bins = series[0].counts.length;
  const step = (right - left) / bins;
  const barWidth = (step * 0.84) / series.length;
  const parts = [];
  const middle = Math.round(logarithmic ? Math.sqrt(tallest) : tallest / 2);
  for (const count of new Set([0, middle, tallest])) {
    parts.push(svg("line", { x1: left, x2: right, y1: y(count), y2: y(count), class: "grid" }));
    parts.push(label(left - 6, y(count) + 4, count < 1e5 ? String(count) : shortNumber(count), "end"));
  }
  for (let bin = 0; bin < bins; ++bin) {
    series.forEach(({ counts, colour, name }, i) => {
      const tip = `${binName(bin)}: ${counts[bin]} ${name}`;
      const x = left + (bin + 0.08) * step + i * barWidth;
      if (counts[bin] > 0) parts.push(box(x, y(counts[bin]), barWidth, bottom - y(counts[bin]), colour, tip));
    });
    parts.push(label(left + (bin + 0.5) * step, height - 7, axisName(bin)));
  }
  return figure(width, height, parts, caption, series.map((each) => key(each.colour, each.name)));
}

function errorHistogram(charts) {
  const last = charts.within.length - 1;
  const decade = (bin) => `1e${charts.leastDecade + bin - 1}`;
  const binName = (bin) => {
    if (bin === 0) return "no error";
    if (bin === last) return "NaN or infinite";
    if (bin === 1) return `below ${decade(2)}`;
    return bin === last - 1 ? `${decade(bin)} or more` : `${decade(bin)} to ${decade(bin + 1)}`;
  };
  return barChart({
    series: [
      { counts: charts.within, colour: "blue", name: "within tolerance" },
      { counts: charts.mismatches, colour: "bad", name: "mismatching" },
    ],
    binName,
    axisName: (bin) => (bin === 0 ? "0" : bin === last ? "NaN, ∞" : bin % 2 === 0 ? decade(bin) : ""),
    logarithmic: true,
    caption: "Elements by absolute error. Both scales are logarithmic.",
  });
}

function valueHistogram({ from, to, a, b }) {
  const edge = (bin) => shortNumber(from + ((to - from) * bin) / a.length);
  return barChart({
    series: [{ counts: a, colour: "blue", name: "in A" }, { counts: b, colour: "heat3", name: "in B" }],
    binName: (bin) => `${edge(bin)} to ${edge(bin + 1)}`,
    axisName: (bin) => (bin % 8 === 0 ? edge(bin) : ""),
    logarithmic: false,
    caption: "The two distributions. Random elements do not correspond, so they have no heat map.",
  });
}

function heatMap(charts) {
  const [width, height, left, right, top, bottom] = [520, 190, 56, 505, 10, 168];
  const levels = ["equal", "within tolerance", "to 10×", "to 100×", "to 1000×", "more", "NaN, ∞"];
  const cellWidth = (right - left) / charts.cellsAcross;
  const cellHeight = (bottom - top) / (charts.cells.length / charts.cellsAcross);
  const span = (cell, per, size) =>
    per === 1 ? `${cell}` : `${cell * per} to ${Math.min((cell + 1) * per, size) - 1}`;
  const cells = [...charts.cells].map((level, i) => {
    const [down, across] = [Math.floor(i / charts.cellsAcross), i % charts.cellsAcross];
    const rows = span(down, charts.rowsPerCell, charts.rows);
    const columns = span(across, charts.columnsPerCell, charts.columns);
    return box(left + across * cellWidth, top + down * cellHeight, cellWidth, cellHeight,
      `heat${level}`, `row ${rows}, column ${columns}: ${levels[level]}`);
  });
  const parts = [
    svg("g", { "shape-rendering": "crispEdges" }, cells),
    label(left - 6, top + 9, "0", "end"),
    label(left - 6, bottom, charts.rows > 1 ? String(charts.rows - 1) : "", "end"),
    label(left, height - 7, "0", "start"),
    label(right, height - 7, charts.columns > 1 ? String(charts.columns - 1) : "", "end"),
  ];
  const layout = charts.wrapped ? `in rows of ${charts.columns}` : "with the last dimension across";
  return figure(width, height, parts, `Where the errors lie, ${layout}. A cell shows its worst.`,
    levels.map((text, level) => key(`heat${level}`, text)));
}
