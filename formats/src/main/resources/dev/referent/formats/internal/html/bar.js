// The bar at the bottom says what is lit, and keeps out of the way of it.

const bar = find("#bar");
const HINT = matchMedia("(hover: none)").matches
  ? "Tap a mention to follow its entity."
  : "Point at a mention to see its entity. Click it, or reach it with Tab and press Enter, to follow it.";

function factsOf(item, edits) {
  const { p, fault, answer, gold, e, name, to, was, candidates } = item.dataset;
  if (name) return [`${name} to ${to}`, `speaker's probability ${p}`];
  if (was !== undefined) return [was && `was “${was}”`, `confidence ${p}`];
  if (candidates !== undefined) return ["Left as it is, for doubt", candidates && `perhaps ${candidates}`];
  if (!item.matches("mark")) return [];
  return [
    p ? `linked with probability ${p.trim()}` : !e && !fault && gold && "found, and nothing was linked to it",
    edits.length && `rewritten as “${edits.map(edit => edit.textContent).join(" ")}”`,
    fault && `${fault}; right answer: ${answer || "no mention here"}`,
  ];
}

function describe(trail, stop, item) {
  const count = trail?.stops.length;
  const place = stop >= 0 ? `${stop + 1} of ${count}` : `${count} in all`;
  const facts = item ? factsOf(item, editsAt(trail, stop)).filter(Boolean).join(" · ") : HINT;
  find("#bar-name").className = trail?.colour ?? "";
  write(find("#bar-name"), trail?.name ?? "");
  write(find("#bar-place"), trail?.name ? place : "");
  write(find("#bar-detail"), facts);
}

/** A screen reader would say the same words again. */
function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

function reveal(element) {
  const box = element.getBoundingClientRect();
  const margin = 2 * parseFloat(getComputedStyle(element).lineHeight) || 0;
  if (box.top < margin || box.bottom > bar.getBoundingClientRect().top - margin) {
    element.scrollIntoView({ block: "center" });
  }
}

new ResizeObserver(() => {
  document.documentElement.style.setProperty("--bar-height", `${bar.offsetHeight}px`);
}).observe(bar);
describe();
