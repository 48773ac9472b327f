// Shows an untrusted text, with its maths rendered and its evidence marked.
const MATHML = "http://www.w3.org/1998/Math/MathML";

const plainText = (index) => (index == null ? "" : DATA.texts[index][0]);

function mathElement([tag, ...content]) {
  const element = document.createElementNS(MATHML, tag);
  for (const part of content) {
    if (typeof part === "string") element.append(part);
    else if (Array.isArray(part)) element.append(mathElement(part));
    else for (const [name, value] of Object.entries(part)) element.setAttribute(name, value);
  }
  return element;
}

// Stored offsets count code points, and JavaScript's count UTF-16 units.
function offsetConverter(text) {
  const offsets = [0];
  for (const character of text) offsets.push(offsets.at(-1) + character.length);
  return (offset) => offsets[Math.max(0, offset)] ?? text.length;
}

// Bold and headings are the only Markdown that is obeyed.
function emphasis(text) {
  const ranges = [];
  const add = (kind, start, end) => ranges.push({ kind, start, end });
  for (const match of text.matchAll(/(?<![\w)*])\*\*(?=[^\s*])[^\n]{1,200}?(?<!\s)\*\*(?!\d)/g)) {
    const [start, end] = [match.index, match.index + match[0].length];
    add("hidden", start, start + 2);
    add("bold", start, end);
    add("hidden", end - 2, end);
  }
  for (const match of text.matchAll(/^(#{1,3} )[^\n]+/gm)) {
    add("hidden", match.index, match.index + match[1].length);
    add("bold", match.index, match.index + match[0].length);
  }
  return ranges;
}

// A displayed formula has a line to itself already.
function blankAround(text, { start, end }) {
  const before = text.slice(Math.max(0, start - 20), start).match(/\s*$/)[0].length;
  const after = text.slice(end, end + 20).match(/^\s*/)[0].length;
  return [
    { kind: "hidden", start: start - before, end: start },
    { kind: "hidden", start: end, end: end + after },
  ];
}

function marked(node, evidence) {
  if (!evidence.length) return node;
  const title = distinct(evidence.map((each) => each.title)).join("\n");
  return el(`mark.${evidence.some((each) => each.above) ? "above" : "within"}`, { title }, node);
}

// `evidence` is a list of {start, end, above, title}. With `source`, nothing is rendered.
function richText(index, { evidence = [], source = false } = {}) {
  if (index == null) return el("div.text.muted", {}, WORDS.viewer.nothing);
  const [text, places, cut] = DATA.texts[index];
  const at = offsetConverter(text);
  const formulas = (source ? [] : places).map(([start, end, tree]) => ({
    start: at(start),
    end: at(end),
    tree: DATA.formulas[tree],
    block: DATA.formulas[tree][1]?.display === "block",
  }));
  const spans = evidence.map((each) => ({ ...each, start: at(each.start), end: at(each.end) }));
  const blanks = formulas.filter((each) => each.block).flatMap((each) => blankAround(text, each));
  const styles = source ? [] : [...emphasis(text), ...blanks];
  const edges = [...formulas, ...spans, ...styles].flatMap(({ start, end }) => [start, end]);
  const cuts = ascending([0, text.length, ...edges]).filter(
    (edge) => !formulas.some(({ start, end }) => start < edge && edge < end),
  );
  const pieces = cuts.slice(1).map((end, position) => {
    const start = cuts[position];
    const over = (ranges) => ranges.filter((each) => each.start < end && start < each.end);
    const [formula] = over(formulas);
    if (formula) {
      const maths = marked(mathElement(formula.tree), over(spans));
      return el(formula.block ? "div.formula" : "span", {}, maths);
    }
    const kinds = over(styles).map((each) => each.kind);
    if (kinds.includes("hidden")) return null;
    const words = text.slice(start, end);
    return marked(kinds.includes("bold") ? el("b", {}, words) : words, over(spans));
  });
  const notice = cut > 0 && el("p.muted.small", {}, say(WORDS.viewer.cut, { n: cut }));
  return el(`div.text.${source ? "source" : ""}`, {}, pieces, notice);
}
