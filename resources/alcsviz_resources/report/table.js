// The table of rules. All that decides what it shows is in the fields of one form, and so can go into an address.

const PAGE = 25; // only one page of rows is ever in the document, however many rules there are
const form = $("#controls");
const fields = [...form.elements].filter((field) => field.name);
const field = Object.fromEntries(fields.map((each) => [each.name, each]));
const sortKeys = new Map([
  ["No.", (rule) => rule.number],
  ...table.columns.map((title, column) => [title, (rule) => rule.figures[column]]),
]);
const titles = ["No.", "If it sees", "Move", ...(table.effects ? ["Expects"] : []), "In words", ...table.columns];
const unset = (each) => each.options?.[0]?.value ?? "";
const counted = (count) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
let shownRows; // they stay, with any whole rule that is open, for as long as the same rules are found
let waiting = []; // the rules of this page that have no row yet

function currentSearch() {
  const set = fields.filter((each) => each.value !== unset(each));
  return new URLSearchParams(set.map((each) => [each.name, each.value])).toString();
}

function setSearch(search) {
  const values = new URLSearchParams(search);
  for (const each of fields) {
    each.value = values.get(each.name) ?? unset(each);
    if (each.selectedIndex < 0) each.selectedIndex = 0; // an address may name what this report lacks
  }
  showRules();
}

function competing(cell) {
  // In one cell, a rule that decides elsewhere is one more loser.
  const { ranking, deciding } = cells[cell];
  return ranking.filter((number) => known.has(number)).map((number) => {
    const tags = known.get(number).tags.filter((tag) => tag !== "decides");
    return { ...known.get(number), tags: number === deciding ? ["decides", ...tags] : tags };
  });
}

function chosenRules() {
  const tests = menuTests();
  let problem = "";
  try {
    tests.push(...typedTests(field.search.value)); // as in the window, a term that is half typed hides nothing
  } catch (error) {
    if (!(error instanceof BadTerm)) throw error;
    problem = error.message;
  }
  say($("#problem"), problem);
  const among = field.cell.value ? competing(field.cell.value) : table.rules;
  const rules = among.filter((rule) => tests.every((passes) => passes(rule)));
  const key = sortKeys.get(field.sort.value.replace(/^-/, ""));
  const sign = field.sort.value.startsWith("-") ? -1 : 1;
  return key ? rules.sort((a, b) => sign * (key(a) - key(b))) : rules;
}

function say(element, text) {
  if (element.textContent !== text) element.textContent = text; // or a screen reader would repeat it
}

function ruleRow(rule) {
  const tags = rule.tags.map((tag) => make("span", `tag ${tag}`, tag));
  return make(
    "tr",
    "rule",
    make("td", "figure number", rule.number),
    make("td", "", glyph(rule.condition)),
    make("td", "moves", rule.moves),
    ...(table.effects ? [make("td", "", rule.effect ? glyph(rule.effect) : "–")] : []),
    make("td", "words", make("p", "", rule.words), make("div", "tags", ...tags, opener(rule))),
    ...rule.shown.map((value, column) => figureCell(value, table.columns[column])),
  );
}

// A key makes only the rows in sight. The others follow once the reader scrolls or leaves the box.
function addRows(count = PAGE) {
  if (!waiting.length) return;
  $("#table").tBodies[0].append(...waiting.splice(0, count).map(ruleRow));
  afterPaint(() => waiting.length && $("#table").getBoundingClientRect().bottom < innerHeight && addRows(3));
}

function rowsInSight() {
  const body = $("#table").tBodies[0];
  const lowest = Math.min(...[...body.querySelectorAll(".rule")].map((row) => row.offsetHeight), 150);
  return Math.max(1, Math.ceil((innerHeight - body.getBoundingClientRect().top) / lowest));
}

function showRules(atOnce = PAGE) {
  const rules = chosenRules();
  const pages = Math.max(1, Math.ceil(rules.length / PAGE));
  const page = Math.min(Math.max(parseInt(field.page.value) || 1, 1), pages);
  const first = (page - 1) * PAGE;
  const shown = rules.slice(first, first + PAGE);
  const rows = `${field.cell.value} ${shown.map((rule) => rule.number)}`;
  if (rows !== shownRows) {
    $("#table").tBodies[0].replaceChildren(); // first, since a row that loses the focus calls for those that wait
    [shownRows, waiting] = [rows, [...shown]];
  }
  addRows(atOnce);

  const all = counted(table.rules.length);
  say($("#count"), rules.length === table.rules.length ? all : `${figure(rules.length)} of ${all}`);
  const range = `${figure(first + 1)} to ${figure(first + shown.length)} of ${figure(rules.length)}`;
  say($("#range"), shown.length ? range : `No ${noun} fits this search.`);
  field.page.value = page > 1 ? page : "";
  $("#previous").hidden = $("#next").hidden = pages === 1;
  $("#previous").disabled = page === 1;
  $("#next").disabled = page === pages;
  $("#clear").disabled = !currentSearch();
  for (const each of fields) each.classList.toggle("set", Boolean(each.value) && !unset(each));
  for (const cell of $("#table").tHead.querySelectorAll(".figure")) {
    cell.ariaSort = { [cell.textContent]: "ascending", [`-${cell.textContent}`]: "descending" }[field.sort.value] ?? null;
  }
}

function revealRules() {
  const row = $("#table .rule");
  form.scrollIntoView();
  row?.scrollIntoView({ block: matchMedia("(max-width: 40rem)").matches ? "center" : "nearest" }); // menus fill a phone
  focusOn(row ?? field.search);
}

function changeSearch(changes) {
  for (const [name, value] of Object.entries({ page: "", ...changes })) field[name].value = value;
  record("rules", currentSearch(), showRules);
}

function typeSearch() {
  field.page.value = "";
  record("rules", currentSearch(), () => showRules(rowsInSight()), { isTyped: true });
}

function turnPage(by) {
  changeSearch({ page: (Number(field.page.value) || 1) + by });
  revealRules();
}

function heading(title) {
  if (!sortKeys.has(title)) return make("th", "", title);
  const cell = make("th", "figure", make("button", "", title));
  cell.onclick = () => changeSearch({ sort: field.sort.value === `-${title}` ? title : `-${title}` });
  return cell;
}

$("#table thead tr").append(...titles.map(heading));
field.tag.append(...[...new Set(table.rules.flatMap((rule) => rule.tags))].map((tag) => new Option(tag)));
field.tag.parentElement.hidden = field.tag.length === 1;
field.cell.append(...$$(".grid button").map(({ dataset: { cell } }) => new Option(cells[cell].situation, cell)));
form.oninput = ({ target }) => (target.matches("input") ? typeSearch() : changeSearch({}));
for (const event of ["scroll", "resize", "focusout"]) addEventListener(event, () => addRows());
form.onsubmit = (event) => event.preventDefault();
$("#clear").onclick = () => {
  changeSearch(Object.fromEntries(fields.map((each) => [each.name, unset(each)])));
  focusOn($("#count")); // not the box, which would bring up a phone's keyboard
};
$("#previous").onclick = () => turnPage(-1);
$("#next").onclick = () => turnPage(1);
