// Ties the form to the request, and the request to the viewer.

const textBox = find("#text");
const fileName = find("#file-name");
const resultBox = find("#result");
const FIRST_TITLE = document.title;
let running = null;
let shown = null;

const currentInput = () => ({ name: fileName.textContent, text: textBox.value, options: chosenOptions() });
const tell = words => (find("#status").textContent = words);

function remember() {
  if (!keepDraft({ ...currentInput(), resolved: Boolean(running || shown?.text === textBox.value) })) {
    find("#privacy").textContent = "The server stores nothing. This browser cannot keep the text, so a reload will lose it.";
  }
}

/** Stops any work, and takes away all that it has left. */
function reset() {
  running?.abort();
  running = shown = null;
  release();
  sheet.close();
  returnList();
  for (const box of [resultBox, ...findAll("#problem, #encodings, #status")]) box.replaceChildren();
  resultBox.classList.remove("outdated");
  if (find("#working").contains(document.activeElement)) find("#resolve").focus();
  find("#tools").hidden = find("#working").hidden = true;
  document.title = FIRST_TITLE;
}

function showProgress(share) {
  const words = share === undefined ? "Working…" : share >= 1 ? "Finishing…" : `${Math.floor(100 * share)}% done`;
  find("#working").hidden = false;
  find("#share").textContent = words;
  if (share === undefined) find("progress").removeAttribute("value");
  else find("progress").value = share;
  document.title = `${words} – Referent`;
}

function showProblem(problem) {
  reset();
  find("#problem").textContent = problem.message;
  if (problem.status === 401) {
    find("#access").hidden = false;
    find("#token").focus();
  }
  find("#problem").scrollIntoView({ block: "nearest" });
}

/** The server's page is taken apart without running or loading anything. */
function showResult(input, files) {
  reset();
  shown = { ...input, files };
  const page = new DOMParser().parseFromString(files.html, "text/html");
  const articles = findAll("article", page);
  findAll("h1", page).forEach(heading => heading.setAttribute("aria-level", 2));
  const entities = findAll("nav button", page).length;
  articles.forEach(article => resultBox.append(article));
  foldCharts();
  document.title = input.name ? `${input.name} – Referent` : page.title;
  find("#tools").hidden = false;
  find("#access").hidden = true;
  tell(`Found ${entities} ${entities === 1 ? "entity" : "entities"}${articles.length > 1 ? ` in ${articles.length} documents` : ""}.`);
}

/** Returns whether a result came of it. */
async function run() {
  reset();
  const input = currentInput();
  if (!input.text.trim()) {
    showProblem(new Problem("There is no text yet. Paste one, open a file, or try an example."));
    textBox.focus();
    return false;
  }
  const own = (running = new AbortController());
  remember();
  showProgress();
  tell("Resolving the text.");
  try {
    const files = await fetchResult(input, find("#token").value.trim(), own.signal, share => running === own && showProgress(share));
    if (running === own) showResult(input, files);
  } catch (problem) {
    if (running === own) showProblem(problem);
  }
  remember();
  return shown?.options === input.options;
}

/** On a small screen the result starts below the form, out of sight. */
async function runAndShow() {
  if (!(await run()) || shown.text !== textBox.value) return;
  if (narrow.matches || find("section").getBoundingClientRect().top > innerHeight - 3 * bar.offsetHeight) find("#outcome").scrollIntoView();
}

function setText(text, name = "") {
  textBox.value = text;
  fileName.textContent = name;
}

function useText(text, name) {
  setText(text, name);
  runAndShow();
}

async function openFile(file) {
  try {
    const readings = await readingsOf(file);
    if (!readings[0].label) return useText(readings[0].text, file.name);
    showProblem(new Problem(`“${file.name}” is in an older encoding. Choose the line that reads right.`));
    for (const { label, text } of readings) {
      addButton(find("#encodings"), `${label}: ${sampleOf(text)}`, () => {
        find("#resolve").focus();
        useText(text, file.name);
      });
    }
  } catch (problem) {
    showProblem(problem);
  }
}

function addButton(parent, label, onclick) {
  parent.append(Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick }));
}

find("form").addEventListener("submit", event => {
  event.preventDefault();
  runAndShow();
});
textBox.addEventListener("keydown", event => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) runAndShow();
});
// A file's name says how to read it, which holds no longer once all of its text is replaced.
textBox.addEventListener("beforeinput", () => {
  if (textBox.selectionEnd - textBox.selectionStart === textBox.textLength) fileName.textContent = "";
});
textBox.addEventListener("input", () => {
  remember();
  if (!shown) return;
  const outdated = resultBox.classList.toggle("outdated", shown.text !== textBox.value);
  write(find("#status"), outdated ? "The text has changed since this result." : "");
});
find("#settings").addEventListener("change", () => {
  fitSettings();
  if (textBox.value.trim()) run();
  else remember();
});
find("#cancel").addEventListener("click", () => {
  reset();
  remember();
  tell("Cancelled.");
});
find("#clear").addEventListener("click", () => {
  reset();
  setText("");
  remember();
  textBox.focus();
});

find("#open").addEventListener("click", () => find("#file").click());
find("#file").addEventListener("change", async ({ target }) => {
  if (target.files.length) await openFile(target.files[0]);
  target.value = "";
});
for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, event => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") openFile(event.dataTransfer.files[0]);
  });
}
Object.entries(EXAMPLES).forEach(([label, text]) => addButton(find("#examples"), label, () => useText(text)));

find("#show-rewrite").addEventListener("change", event => resultBox.classList.toggle("without-rewrite", !event.target.checked));
find("#copy").addEventListener("click", async () => {
  tell((await copy(shown.files.text)) ? "Copied the rewrite." : "This browser does not let the page copy. Download the rewrite instead.");
});
for (const button of findAll("[data-format]")) {
  const { format } = button.dataset;
  button.addEventListener("click", () => download(format, shown.files[format], shown.name));
}

const draft = keptDraft() ?? { text: EXAMPLES.English, options: {} };
setText(draft.text, draft.name);
restoreOptions(draft.options);
if (draft.resolved) run();
