// The settings, as the form has them and as the server takes them.

const engine = find("#engine");
const scheme = find("#scheme");
const switches = findAll("#settings [type=checkbox]");

function chosenOptions() {
  const [name, size] = engine.value.split(" ");
  const all = [["engine", name], ["size", size], ["scheme", scheme.value], ...switches.map(each => [each.id, each.checked && each.value])];
  return Object.fromEntries(all.filter(([, value]) => value));
}

function restoreOptions(options) {
  engine.value = [options.engine, options.size].filter(Boolean).join(" ");
  scheme.value = options.scheme ?? "";
  switches.forEach(each => (each.checked = each.id in options));
  fitSettings();
}

/** Leaves only the choices that the server has a model for, and explains the chosen ones. */
function fitSettings() {
  keepChoices(engine, value => offer.schemes[value].length > 0);
  keepChoices(scheme, value => offer.schemes[engine.value].includes(value));
}

function keepChoices(select, isOffered) {
  for (const option of select.options) {
    option.hidden = option.disabled = option.value !== "" && !isOffered(option.value);
  }
  if (select.selectedOptions[0]?.disabled ?? true) select.value = "";
  find(`#${select.id}-help`).textContent = select.selectedOptions[0].dataset.help;
}
