// The list of entities: its filter, its keys, and the sheet that holds it on a narrow screen.

const sheet = find("#sheet");
const narrow = matchMedia("(max-width: 52rem)");
let lender = null;

const articleOf = element => element.closest("article") ?? lender;
const listOf = article => find("nav", article) ?? find("nav", sheet);
const entriesOf = list => findAll("button:not([hidden])", list);
const folded = words => words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function articleInView() {
  const articles = findAll("article");
  return articles.find(each => each.getBoundingClientRect().bottom > innerHeight / 3) ?? articles.at(-1);
}

function openSheet() {
  returnList();
  lender = articleInView();
  sheet.append(listOf(lender));
  sheet.showModal();
}

function returnList() {
  if (sheet.open || !lender) return;
  find("header", lender).after(find("nav", sheet));
  lender = null;
}

function filter(list, query) {
  const words = folded(query).split(/\s+/);
  const entries = findAll("button", list);
  for (const entry of entries) {
    const type = find("small", entry).textContent.split(",")[0];
    const known = folded(`${find("b", entry).textContent} ${entry.dataset.aliases}`);
    entry.hidden = !words.every(word => known.includes(word) || (word.length > 2 && type.startsWith(word)));
  }
  const matches = entriesOf(list);
  makeTabStop(list, matches[0]);
  const total = `${entries.length} ${entries.length === 1 ? "entity" : "entities"}`;
  write(find("p", list), query.trim() ? `${matches.length} of ${total}` : total);
}

/** Tab stops once in a list, so that a novel's thousand entities do not stand before its text. */
function makeTabStop(list, entry) {
  findAll('[tabindex="0"]', list).forEach(each => (each.tabIndex = -1));
  if (entry) entry.tabIndex = 0;
}

function moveInList(list, event) {
  const entries = entriesOf(list);
  const at = entries.indexOf(event.target);
  if (at < 0 && event.key === "Enter" && entries.length) {
    event.preventDefault();
    return activate(entries[0]);
  }
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, ...(at >= 0 && { Home: 0, End: entries.length - 1 }) }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  if (entries[to]) makeTabStop(list, entries[to]);
  (to < 0 ? find("input", list) : entries[to])?.focus();
}

/** Moves the list alone, and never the page. */
function scrollListTo(entry) {
  const [own, around] = [entry, entry.parentElement].map(each => each.getBoundingClientRect());
  if (own.height && (own.top < around.top || own.bottom > around.bottom)) {
    entry.parentElement.scrollTop += own.top - around.top - around.height / 3;
  }
}

/** On a narrow screen the charts would push the text out of sight. */
function foldCharts() {
  if (narrow.matches) findAll(".charts").forEach(charts => (charts.open = false));
}

addEventListener("input", event => {
  const list = event.target.closest("nav");
  if (list) filter(list, event.target.value);
});

addEventListener("keydown", event => {
  if (event.isComposing || event.ctrlKey || event.metaKey) return;
  const list = event.target.closest("nav");
  if (list) moveInList(list, event);
  if (event.key === "/" && !event.target.closest("input, textarea, select") && find("article")) {
    event.preventDefault();
    if (narrow.matches && !sheet.open) openSheet();
    find("input", listOf(articleOf(event.target) ?? articleInView())).focus();
  }
});

find("#open-entities").addEventListener("click", openSheet);
find("#close-entities").addEventListener("click", () => sheet.close());
sheet.addEventListener("close", returnList);
sheet.addEventListener("click", event => {
  if (event.target === sheet && event.clientY < sheet.getBoundingClientRect().top) sheet.close();
});
foldCharts();
