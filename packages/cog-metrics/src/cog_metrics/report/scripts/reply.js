// One reply: its verdicts, its text with the evidence, and the points found in it.
const SIGNS = { correct: "✓", wrong: "✕", within: "●", above: "▲", no_evidence: "○" };

const itemOf = (reply) => DATA.items[reply.item];
const LABELS = distinct(DATA.entries.map((entry) => entry.label));
const TASKS = distinct(DATA.entries.map((entry) => entry.task));
const SAMPLED = DATA.replies.some((reply) => reply.sample > 0);

function badge(kind, text = WORDS.verdicts[kind]) {
  const sign = el("span", { "aria-hidden": "true" }, SIGNS[kind] ?? "!");
  return el(`span.badge.${kind}`, {}, sign, " ", text);
}

function badges(reply) {
  return el(
    "span.badges",
    {},
    reply.status && badge(reply.status),
    reply.placement && badge(reply.placement),
    reply.raised.length > 0 && el("span.small.raised", {}, WORDS.viewer.raised),
    reply.grade && el("span.muted.small", {}, gradeUsed(reply.grade)),
  );
}

function origin(reply) {
  const { label, task } = DATA.entries[reply.entry];
  return present([
    reply.unit ?? (reply.target && say(WORDS.viewer.target, { grade: reply.target })),
    LABELS.length > 1 && label,
    TASKS.length > 1 && say(WORDS.task, { task }),
    SAMPLED && say(WORDS.viewer.sample, { n: reply.sample + 1 }),
  ]).join(" · ");
}

function pointsOf(reply) {
  return reply.points
    .map(([id, name, grade, spans, unit]) => ({
      ...{ id, name, grade, spans },
      taught: unit ?? gradeName(grade),
      above: reply.above.includes(id),
      raised: reply.raised.includes(id),
    }))
    .sort((a, b) => b.above - a.above || b.grade - a.grade);
}

function evidenceOf(points) {
  return points.flatMap(({ name, taught, above, spans }) =>
    spans.map(([start, end]) => ({ start, end, above, title: `${name} · ${taught}` })),
  );
}

function answers(reply) {
  const shown = (index) => (index == null ? "–" : richText(index));
  const pair = (name, index) => el("div", {}, el("dt", {}, name), el("dd", {}, shown(index)));
  const key = itemOf(reply).answer;
  if (key == null) return null;
  return el("dl.answers", {}, pair(WORDS.viewer.extracted, reply.extracted), pair(WORDS.viewer.key, key));
}

function replyCard(reply, source) {
  const points = pointsOf(reply);
  const body = el("div");
  let alone = null;
  const draw = () => {
    chips.forEach((chip, index) => chip.setAttribute("aria-pressed", points[index] === alone));
    const evidence = evidenceOf(alone ? [alone] : points);
    if (DATA.text) fill(body, richText(reply.response, { evidence, source }));
  };
  const chips = points.map((point) => {
    const click = () => {
      alone = alone === point ? null : point;
      draw();
    };
    const sign = point.above && el("span", { role: "img", "aria-label": WORDS.verdicts.above }, "▲ ");
    const name = `button.chip.${point.above ? "above" : "within"}`;
    const raised = point.raised && el("small.raised", {}, ` · ${WORDS.viewer.raised}`);
    return el(name, { click }, sign, point.name, " ", el("small", {}, point.taught), raised);
  });
  const chipGroup = (above) => {
    const some = chips.filter((_, index) => points[index].above === above);
    return el("div.chips", { role: "group", "aria-label": WORDS.viewer.points }, some);
  };
  draw();
  return el(
    "article.reply",
    {},
    el("h4", {}, origin(reply)),
    badges(reply),
    answers(reply),
    reply.reason && el("p.muted.small", {}, reply.reason),
    chipGroup(true),
    body,
    reply.reasoning != null &&
      el("details", {}, el("summary", {}, WORDS.viewer.reasoning), richText(reply.reasoning, { source: true })),
    chipGroup(false),
  );
}
