// A trail is what can be stepped through: the mentions of an entity, or the errors of one kind.

const find = (selector, within = document) => within.querySelector(selector);
const findAll = (selector, within = document) => [...within.querySelectorAll(selector)];

/** The trail that an element belongs to. A mention in no entity is a trail of its own. */
function trailOf(item) {
  const article = articleOf(item);
  const entity = item.dataset.e ?? item.dataset.who;
  if (entity !== undefined) {
    const entry = find(`[data-e="${entity}"]`, listOf(article));
    const marks = findAll(`mark[data-e="${entity}"]`, article);
    return {
      article,
      entry,
      key: entity,
      name: find("b", entry).textContent,
      colour: entry.classList[0],
      stops: marks.filter(mark => mark.hasAttribute("tabindex")),
      lit: [entry, ...marks],
      about: findAll(`[data-who="${entity}"], [data-tie~="${entity}"]`, article),
    };
  }
  const { fault } = item.dataset;
  const stops = fault ? findAll(`mark[tabindex][data-fault="${fault}"]`, article) : [item];
  return { article, key: fault ?? item, name: fault ?? "", colour: "", stops, lit: stops, about: [] };
}

const isSameTrail = (one, other) => one?.article === other.article && one.key === other.key;

/** The stop that an element stands for, or -1 if it stands for the whole trail. */
function stopOf(item, trail) {
  if (item.dataset.n) return Number(item.dataset.n);
  if (item.matches("mark:not([tabindex])")) {
    return trail.stops.findLastIndex(stop => stop.compareDocumentPosition(item) & Node.DOCUMENT_POSITION_FOLLOWING);
  }
  return trail.stops.indexOf(item);
}

function editsAt(trail, stop) {
  return trail.about.filter(each => each.matches(`ins[data-n="${stop}"]`));
}

const holders = new Map();

/** Moves a class from the elements that had it to these. */
function giveClass(name, elements) {
  if (holders.get(name) === elements) return;
  holders.get(name)?.forEach(each => each.classList.remove(name));
  elements.forEach(each => each.classList.add(name));
  holders.set(name, elements);
}

function lightUp(trail, item) {
  giveClass("lit", trail?.lit ?? []);
  giveClass("about", trail?.about ?? []);
  const { fault, gold } = item?.dataset ?? {};
  giveClass("answer", fault && gold ? findAll(`[data-gold="${gold}"]`, trail.article) : []);
}
