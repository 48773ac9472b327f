// Scores by slice, with their intervals, and the Bloom profile.
const INKS = ["#1d5c8f", "#b4500f", "#2c6e49", "#7a4b94", "#52606d", "#a3294f"];
const SYMBOLS = ["circle", "square", "diamond", "triangle-up", "x", "star"];
const DASHES = ["solid", "dash", "dot", "dashdot", "longdash", "longdashdot"];
const BLOOM = ["remember", "understand", "apply", "analyze", "evaluate", "create"];

// Plotly reads links and tags in its labels.
const inert = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

// Two lines at most. A Chinese character is twice as wide as a Latin one.
function wrapped(text, width) {
  const size = (part) => part.length + (part.match(/[^\0-\u2000]/g)?.length ?? 0);
  const lines = [""];
  for (const piece of text.match(/[!-\u2000]{1,12}\s*|[^]/gu) ?? []) {
    if (lines.at(-1) && size(lines.at(-1) + piece.trimEnd()) > width) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.slice(0, 2).map((line) => inert(line.trim())).join("<br>") + (lines.length > 2 ? "…" : "");
}

function scoresOf(entry, wanted) {
  return entry.scores
    .filter(([metric]) => metric === wanted)
    .map(([, slice, value, low, high, n]) => {
      const [dimension, ...rest] = slice?.split("=") ?? [null];
      return { dimension, key: rest.join("="), value, low, high, n };
    });
}

function errorBars(scores, color) {
  return {
    array: scores.map(({ value, high }) => (high ?? value) - value),
    arrayminus: scores.map(({ value, low }) => value - (low ?? value)),
    color,
    thickness: 1.5,
    width: 3,
  };
}

function valueAxis(metric) {
  const { bounds, percentage } = DATA.metrics[metric];
  const unit = bounds?.[0] === 0 && bounds[1] === 1;
  const scale = unit ? { range: [-0.04, 1.04], tickvals: [0, 0.5, 1] } : {};
  return { ...scale, tickformat: percentage ? ".0%" : "", fixedrange: true, gridcolor: "#e4e7eb", zeroline: false };
}

function plot(element, traces, layout) {
  const font = { family: getComputedStyle(document.body).fontFamily, size: 13, color: "#1f2933" };
  const look = { font, showlegend: false, paper_bgcolor: "#fff", plot_bgcolor: "#fff" };
  Plotly.newPlot(element, traces, { ...look, ...layout }, { staticPlot: true, responsive: true });
}

function plotSlices(element, metric, scores, overall) {
  const y = scores.map((_, index) => index);
  const ticktext = scores.map(({ dimension, key }) => wrapped(valueName(dimension, key), 16));
  const x = scores.map(({ value }) => value);
  const trace = { x, y, mode: "markers", marker: { size: 9, color: INKS[0] }, error_x: errorBars(scores, INKS[0]) };
  const beside = { xref: "paper", x: 1, xanchor: "left", align: "left", showarrow: false };
  const rule = { color: "#7b8794", width: 1, dash: "dot" };
  plot(element, [trace], {
    height: 38 * scores.length + 40,
    margin: { l: 10, r: 68, t: 4, b: 28, pad: 4 },
    xaxis: valueAxis(metric),
    yaxis: { tickvals: y, ticktext, range: [y.length - 0.5, -0.5], automargin: true, showgrid: false, zeroline: false },
    shapes: [{ type: "line", x0: overall, x1: overall, yref: "paper", y0: 0, y1: 1, line: rule }],
    annotations: scores.map(({ value, n }, index) => ({
      ...beside,
      y: index,
      font: { size: 11 },
      text: `<b>${figure(metric, value)}</b><br>n = ${n}`,
    })),
  });
}

const bloomOf = (entry, metric) =>
  scoresOf(entry, metric).filter(({ dimension, key }) => dimension === "bloom" && BLOOM.includes(key));

function plotBloom(element, metric, rivals) {
  const traces = rivals.map((entry, index) => {
    const scores = bloomOf(entry, metric);
    const shift = 0.08 * (index - (rivals.length - 1) / 2);
    return {
      name: wrapped(entry.label, 36),
      x: scores.map(({ key }) => BLOOM.indexOf(key) + shift),
      y: scores.map(({ value }) => value),
      mode: "lines+markers",
      line: { color: INKS[index], width: 1.5, dash: DASHES[index] },
      marker: { size: 9, symbol: SYMBOLS[index] },
      error_y: errorBars(scores, INKS[index]),
    };
  });
  const sizes = new Map(bloomOf(rivals[0], metric).map(({ key, n }) => [key, n]));
  const ticktext = BLOOM.map((key) => `${inert(labelName("bloom", key))}<br>n = ${sizes.get(key) ?? 0}`);
  const ticks = { tickvals: BLOOM.map((_, index) => index), ticktext };
  plot(element, traces, {
    height: 270 + 22 * rivals.length,
    margin: { l: 48, r: 8, t: 8, b: 30, pad: 4 },
    showlegend: rivals.length > 1,
    legend: { orientation: "h", y: 1.02, yanchor: "bottom" },
    xaxis: { ...ticks, tickfont: { size: 11 }, range: [-0.5, 5.5], showgrid: false, zeroline: false, automargin: true },
    yaxis: valueAxis(metric),
  });
}

function chartPanel(title, metric, rows) {
  const line = ([name, { value, low, high, n }]) => {
    const range = say(WORDS.range, { low: figure(metric, low), high: figure(metric, high) });
    return el("tr", {}, [name, figure(metric, value), range, n].map((cell) => el("td", {}, cell)));
  };
  const headings = ["", metric, WORDS.interval, "n"].map((text) => el("th", {}, text));
  const table = el("table.plain", {}, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, rows.map(line)));
  const chart = el("div.chart", { role: "img", "aria-label": title });
  const figures = el("details", {}, el("summary", {}, WORDS.slices.table), table);
  byId("charts").append(el("div.panel", {}, el("h3", {}, title), chart, figures));
  return chart;
}

function drawCharts(entry) {
  const metric = byId("metric").value;
  for (const chart of document.querySelectorAll(".chart")) Plotly.purge(chart);
  fill(byId("charts"));
  const dimensions = grouped(scoresOf(entry, metric), (score) => score.dimension);
  const overall = dimensions.get(null)?.[0].value;
  // Every panel is placed before any is drawn, since a chart takes the width that it finds.
  const drawings = [...dimensions].filter(([, scores]) => scores.length > 1).map(([dimension, scores]) => {
    if (dimension === "bloom" && bloomOf(entry, metric).length === scores.length) return bloomPanel(entry, metric);
    scores.sort((a, b) => labelRank(dimension, a.key) - labelRank(dimension, b.key));
    const rows = scores.map((score) => [valueName(dimension, score.key), score]);
    const chart = chartPanel(dimensionName(dimension), metric, rows);
    return () => plotSlices(chart, metric, scores, overall);
  });
  drawings.forEach((draw) => draw());
  if (!drawings.length) fill(byId("charts"), empty(WORDS.slices.nothing));
}

function bloomPanel(entry, metric) {
  const others = DATA.entries.filter((other) => other.task === entry.task && bloomOf(other, metric).length);
  const rivals = distinct([entry, ...others]).slice(0, INKS.length);
  const name = (rival, key) => present([rivals.length > 1 && rival.label, labelName("bloom", key)]).join(" · ");
  const rows = rivals.flatMap((rival) => bloomOf(rival, metric).map((score) => [name(rival, score.key), score]));
  const chart = chartPanel(WORDS.slices.bloom, metric, rows);
  chart.id = "bloom";
  return () => plotBloom(chart, metric, rivals);
}

function offerMetrics(entry) {
  const select = byId("metric");
  const names = Object.keys(DATA.metrics).filter((name) => scoresOf(entry, name).length);
  const chosen = names.includes(select.value) ? select.value : entry.headline;
  fill(select, names.map((name) => el("option", { value: name }, `${DATA.metrics[name].title} (${name})`)));
  select.value = chosen;
}
