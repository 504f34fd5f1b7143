// Pointing at an entity shows it. Choosing one keeps it, and steps through it, until it is let go.

const ITEMS = ":is(article, #sheet) :is(mark, cite, u, button[data-e], button[data-fault], [data-who])";
let chosen = null;

const itemOf = event => event.target.closest?.(ITEMS);

function show(item) {
  const trail = trailOf(item);
  lightUp(trail, item);
  describe(trail, stopOf(item, trail), item);
}

function choose(trail, stop, item) {
  const count = trail.stops.length;
  chosen = { trail, stop: (stop + count) % count };
  const mark = trail.stops[chosen.stop];
  lightUp(trail, mark);
  giveClass("current", [mark, ...editsAt(trail, chosen.stop)]);
  enableSteps(true);
  if (trail.entry) scrollListTo(trail.entry);
  describe(trail, chosen.stop, item ?? mark);
  return mark;
}

/** The bar's buttons keep the focus, so that they can be pressed again. */
function goTo(trail, stop) {
  const mark = choose(trail, stop);
  if (!bar.contains(document.activeElement)) mark.focus({ preventScroll: true });
  reveal(mark);
}

const step = by => goTo(chosen.trail, chosen.stop + by);

function release() {
  if (bar.contains(document.activeElement)) chosen?.trail.stops[chosen.stop].focus({ preventScroll: true });
  chosen = null;
  lightUp();
  giveClass("current", []);
  enableSteps(false);
  describe();
}

function enableSteps(enabled) {
  findAll("#previous, #next, #release").forEach(button => (button.disabled = !enabled));
}

/** What is in the text is chosen where it stands. What is outside leads into it, a step each time. */
function activate(item, target = item) {
  const trail = trailOf(item);
  if (!item.closest("section")) {
    sheet.close();
    const again = isSameTrail(chosen?.trail, trail);
    goTo(trail, Number(target.dataset.n ?? (again ? chosen.stop + 1 : 0)));
  } else if (item.matches("cite[data-who]")) {
    const following = trail.stops.findIndex(stop => item.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING);
    choose(trail, following, item);
  } else {
    choose(trail, stopOf(item, trail), item);
    if (item.getBoundingClientRect().bottom > bar.getBoundingClientRect().top) reveal(item);
  }
}

addEventListener("mouseover", event => {
  const item = itemOf(event);
  if (item && !chosen) show(item);
});

addEventListener("focusin", event => {
  const item = itemOf(event);
  // A click has its own handler, and would miss a mention that moved under the pointer.
  if (!item?.matches(":focus-visible")) return;
  const inText = item.closest("section");
  if (!chosen) {
    show(item);
  } else if (inText && item !== chosen.trail.stops[chosen.stop]) {
    const stop = chosen.trail.stops.indexOf(item);
    if (stop >= 0) choose(chosen.trail, stop);
    else write(find("#bar-detail"), `Enter follows ${trailOf(item).name || "this"} instead.`);
  }
  if (inText) reveal(item);
});

addEventListener("click", event => {
  const item = itemOf(event);
  const selecting = item?.closest("section") && !getSelection().isCollapsed && event.detail === 1;
  if (item && !selecting) activate(item, event.target);
});

addEventListener("keydown", event => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.isComposing || sheet.open) return;
  if (event.key === "Escape") return release();
  if (event.target.closest("input, textarea, select")) return;
  const mention = event.target.closest("mark, u");
  const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (mention && (event.key === "Enter" || event.key === " " || (by && !chosen))) {
    event.preventDefault();
    activate(mention);
  }
  if (by && chosen) {
    event.preventDefault();
    step(by);
  }
});

// Not every browser focuses a button that is clicked.
for (const [button, by] of [[find("#previous"), -1], [find("#next"), 1]]) {
  button.addEventListener("click", () => {
    button.focus();
    step(by);
  });
}
find("#release").addEventListener("click", release);
