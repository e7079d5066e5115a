const byId = (id) => document.getElementById(id);
const { summary, entries } = JSON.parse(byId("data").textContent);
const STATUSES = ["agree", "skipped", "missing", "differ", "unreadable"];
const ROWS_PER_PAGE = 500;
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

entries.forEach((entry, place) => {
  entry.place = place;
  entry.number ??= place + 1;
  entry.severity = STATUSES.indexOf(entry.status);
  entry.fails = entry.severity >= STATUSES.indexOf("missing");
  for (const field of ["ratio", "absolute"]) if (entry[field] === "inf") entry[field] = Infinity;
});

const measure = (title, field, text) => ({
  title, field, style: () => "number", text: (entry) => (entry[field] === null ? "" : text(entry[field])),
});
const columns = [
  { title: capitalised(summary.noun), field: "place", text: (entry) => String(entry.number), style: () => "" },
  { title: summary.noun === "line" ? "Text" : "Name", field: "name", text: (entry) => entry.name, style: () => "name" },
  {
    title: "Result",
    field: "severity",
    text: (entry) => entry.status + (entry.method ? ` (${entry.method})` : ""),
    style: (entry) => entry?.status ?? "",
  },
  measure("Error / tolerance", "ratio", shortNumber),
  measure("Mismatches", "mismatches", String),
  measure("Worst absolute", "absolute", shortNumber),
  measure("Cosine", "cosine", (value) => value.toFixed(7)),
].filter(({ field }) => entries.some((entry) => entry[field] !== null));

const firstDivergence = entries.find((entry) => entry.status === "differ");
const view = {
  field: "place",
  descending: false,
  rowLimit: ROWS_PER_PAGE,
  chosen: firstDivergence ?? entries.find((entry) => entry.fails) ?? (entries.length === 1 ? entries[0] : null),
};

const FACT_STYLES = new Map([["hint", "hint"], ["which side", "finding"], ["export", "command"]]);
const factList = (facts) => html("dl", {}, facts.flatMap(([name, text]) => [
  html("dt", {}, name), html("dd", { class: FACT_STYLES.get(name) ?? "" }, text),
]));

function tensorDetail({ title, facts, charts, values, preview }) {
  const figures = charts ? [errorHistogram(charts), heatMap(charts)] : values ? [valueHistogram(values)] : [];
  return html("div", {}, html("h3", {}, title), factList(facts), html("div", { class: "figures" }, figures),
    preview ? sideBySide(preview) : []);
}

function drawDetail() {
  const entry = view.chosen;
  byId("detail").hidden = !entry;
  if (!entry) return;
  const result = entry === firstDivergence ? "First divergence" : capitalised(entry.status);
  byId("detail").replaceChildren(
    html("h2", {}, html("span", { class: entry.status }, result), ` · ${entry.title}`),
    html("ul", { class: "notes" }, entry.notes.map((note) => html("li", {}, note))),
    factList(entry.facts),
    ...entry.tensors.map(tensorDetail));
}

function choose(entry) {
  view.chosen = entry;
  drawDetail();
  for (const row of byId("rows").children) row.classList.toggle("chosen", row.entry === entry);
  byId("detail").scrollIntoView({ block: "nearest" });
}

// Blank cells come last in either direction.
function inSortOrder(a, b) {
  const [x, y] = [a[view.field], b[view.field]];
  if (x === y) return a.place - b.place;
  if (x === null || y === null) return x === null ? 1 : -1;
  return x < y !== view.descending ? -1 : 1;
}

function tableRow(entry) {
  const cells = columns.map((column) => html("td", { class: column.style(entry) }, column.text(entry)));
  const row = html("tr", { tabindex: 0, class: entry === view.chosen ? "chosen" : "" }, cells);
  row.entry = entry;
  row.addEventListener("click", () => choose(entry));
  row.addEventListener("keydown", (event) => event.key === "Enter" && choose(entry));
  return row;
}

function drawTable() {
  const wanted = byId("search").value.toLowerCase();
  const onlyFailures = byId("only-failures").checked;
  const shown = entries
    .filter((entry) => (entry.fails || !onlyFailures) && entry.name.toLowerCase().includes(wanted))
    .sort(inSortOrder);
  byId("rows").replaceChildren(...shown.slice(0, view.rowLimit).map(tableRow));
  byId("more").hidden = shown.length <= view.rowLimit;
  byId("more").textContent = `Show more (${shown.length - view.rowLimit} left)`;
  columns.forEach(({ field }, i) => {
    const direction = field !== view.field ? "none" : view.descending ? "descending" : "ascending";
    byId("columns").children[i].setAttribute("aria-sort", direction);
  });
}

function columnHeading({ title, field, style }) {
  const button = html("button", { type: "button" }, title);
  button.addEventListener("click", () => {
    // The first click brings the worst to the top.
    view.descending = field === view.field ? !view.descending : !["place", "name", "cosine"].includes(field);
    view.field = field;
    drawTable();
  });
  return html("th", { scope: "col", class: style() }, button);
}

document.title = `${summary.headline} · aclshim compare`;
fill(byId("headline"), { class: summary.verdict }, [summary.headline]);
byId("totals").append(summary.totals);
byId("label-a").append(summary.labelA);
byId("side-a").append(summary.a);
byId("side-b").append(summary.b);
byId("remarks").append(
  ...summary.problems.map((text) => html("li", { class: "error" }, text)),
  ...summary.remarks.map((text) => html("li", {}, text)));
const chartWidth = Math.max(300, byId("run").firstChild.clientWidth);
byId("run").append(runChart(entries, summary.noun, chartWidth, choose));
byId("run").hidden = entries.length < 2;
byId("list").hidden = entries.length === 0;
byId("list-title").append(`${capitalised(summary.noun)}s`);
byId("columns").append(...columns.map(columnHeading));
byId("search").addEventListener("input", drawTable);
byId("only-failures").addEventListener("change", drawTable);
byId("more").addEventListener("click", () => {
  view.rowLimit += ROWS_PER_PAGE;
  drawTable();
});
drawDetail();
drawTable();
