const { noun, cells, table } = JSON.parse(document.getElementById("data").textContent);
const PAGE = 25; // only one page of rows is ever in the document, however many rules there are
const $ = (selector) => document.querySelector(selector);
const view = { first: 0, size: PAGE, cell: null, sort: null, descending: true };
const known = new Map(table.rules.map((rule) => [rule.number, rule]));

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function glyph(swatches) {
  return make("span", "glyph", ...swatches.map((swatch) => make("i", `s${swatch}`)));
}

function figure(value) {
  return value.toLocaleString("en");
}

// The table of rules

function competing(cell) {
  // In one cell, a rule that decides elsewhere is one more loser.
  const { ranking, deciding } = cells[cell];
  return ranking.filter((number) => known.has(number)).map((number) => {
    const tags = known.get(number).tags.filter((tag) => tag !== "decides");
    return { ...known.get(number), tags: number === deciding ? ["decides", ...tags] : tags };
  });
}

function chosenRules() {
  const tag = $("#tag").value;
  let passes = () => true; // as in the window, a term that is half typed hides nothing
  $("#problem").textContent = "";
  try {
    passes = searcher($("#search").value);
  } catch (error) {
    if (!(error instanceof BadTerm)) throw error;
    $("#problem").textContent = error.message;
  }
  const rules = (view.cell ? competing(view.cell) : table.rules)
    .filter(passes)
    .filter((rule) => !tag || rule.tags.includes(tag));
  if (view.sort) {
    const sign = view.descending ? -1 : 1;
    rules.sort((a, b) => sign * (view.sort(a) > view.sort(b) ? 1 : view.sort(a) < view.sort(b) ? -1 : 0));
  }
  return rules;
}

// The whole of a rule. A number stands for a place in the pool of what rules share.

let inflated; // only once a reader asks

async function unpacked(number) {
  const bytes = () => Uint8Array.from(atob(table.whole), (each) => each.charCodeAt(0));
  inflated ??= new Response(new Blob([bytes()]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  const { rules, pool } = await inflated;
  const filled = (value) => (typeof value === "number" ? filled(pool[value]) : Array.isArray(value) ? value.map(filled) : value);
  return filled(rules[number]);
}

function picture(swatches) {
  return swatches ? glyph(swatches.split(" ")) : "";
}

function wholeRule([places, string, key, tables, titles, texts]) {
  const parts = [make("p", "", places)];
  for (const [[title, [first, ...headings], notes], lines, own] of tables) {
    const head = [make("th"), make("th", "", first), ...headings.map((each) => make("th", "figure", each)), make("th")];
    const rows = lines.map(([swatches, words, label, truths, remark, isFlawed], at) => {
      const figures = [...own.split(";")[at].split(" "), ...truths].map((each) => make("td", "figure", each));
      const cells = [make("td", "", picture(swatches)), make("td", "", make("code", "", label)), ...figures];
      return Object.assign(make("tr", "", ...cells, make("td", isFlawed ? "flawed" : "", remark)), { title: words });
    });
    parts.push(make("h3", "", title), make("table", "outcomes", make("tr", "", ...head), ...rows), make("p", "source", notes));
  }
  const values = texts.split("|");
  let at = 0;
  for (const [section, fields] of titles) {
    const rows = fields.map(([title, meaning, text, swatches]) => {
      const value = make("td", "", picture(swatches), text ?? values[at++]);
      return make("tr", "", make("th", "", title), value, make("td", "", meaning));
    });
    parts.push(make("h3", "", section), make("table", "fields", ...rows));
  }
  parts.push(make("h3", "", "In the papers' notation"), make("p", "", make("code", "", string)), make("p", "source", key));
  return make("tr", "whole", Object.assign(make("td", "", ...parts), { colSpan: $("#table thead tr").cells.length }));
}

function opener(rule) {
  const button = make("button", "opener on-screen", `Whole ${noun}`);
  button.ariaExpanded = false;
  button.onclick = async () => {
    const whole = await unpacked(rule.number);
    const row = button.closest("tr");
    const opens = button.ariaExpanded === "false";
    button.ariaExpanded = opens;
    if (opens) row.after(wholeRule(whole));
    else row.nextSibling.remove();
  };
  return button;
}

function ruleRow(rule) {
  const tags = rule.tags.map((tag) => make("span", `tag ${tag}`, tag));
  return make(
    "tr",
    "",
    make("td", "figure", rule.number),
    make("td", "", glyph(rule.condition)),
    make("td", "moves", rule.moves),
    ...(table.effects ? [make("td", "", glyph(rule.effect))] : []),
    make("td", "", rule.words, make("div", "tags", ...tags, opener(rule))),
    ...rule.shown.map((value) => make("td", "figure", value)),
  );
}

function showRules(changes = {}) {
  Object.assign(view, { first: 0 }, changes);
  const rules = chosenRules();
  const last = Math.min(view.first + view.size, rules.length);
  $("#table > tbody").replaceChildren(...rules.slice(view.first, last).map(ruleRow));
  const all = `${figure(table.rules.length)} ${noun}${table.rules.length === 1 ? "" : "s"}`;
  const of = rules.length === table.rules.length ? all : `${figure(rules.length)} found among ${all}`;
  $("#count").textContent = last ? `${figure(view.first + 1)} to ${figure(last)} of ${of}` : `None found among ${all}`;
  $("#previous").disabled = view.first === 0;
  $("#next").disabled = last === rules.length;
  $("#anywhere").hidden = !view.cell;
  $("#anywhere").textContent = view.cell ? `${cells[view.cell].situation} ✕` : "";
}

function lookUp(query, cell) {
  $("#search").value = query;
  $("#tag").value = "";
  showRules({ cell });
  $("#rules").scrollIntoView();
}

function heading(title, sort) {
  if (!sort) return make("th", "", title);
  const cell = make("th", "figure", make("button", "", title));
  cell.onclick = () => {
    showRules({ sort, descending: view.sort !== sort || !view.descending });
    $("[aria-sort]")?.removeAttribute("aria-sort");
    cell.ariaSort = view.descending ? "descending" : "ascending";
  };
  return cell;
}

function turnPage(by) {
  showRules({ first: view.first + by * PAGE });
  $("#search").scrollIntoView();
}

$("#table thead tr").append(
  heading("No.", (rule) => rule.number),
  ...["If it sees", "Move", ...(table.effects ? ["Expects"] : []), "In words"].map((title) => heading(title)),
  ...table.columns.map((title, column) => heading(title, (rule) => rule.figures[column])),
);
$("#tag").append(...[...new Set(table.rules.flatMap((rule) => rule.tags))].map((tag) => new Option(tag)));
$("#search").oninput = $("#tag").onchange = () => showRules();
$("#anywhere").onclick = () => showRules({ cell: null });
$("#previous").onclick = () => turnPage(-1);
$("#next").onclick = () => turnPage(1);
showRules();

// Paper has no Next button, so it gets all the rules that matter.
const mattering = table.rules.filter((rule) => rule.tags.includes("decides") || rule.tags.includes("minimal")).length;
window.onbeforeprint = () => showRules({ first: view.first, size: Math.max(PAGE, mattering) });
window.onafterprint = () => showRules({ first: view.first, size: PAGE });

// Sentences, whose rules link to the table

function linkRules(prose) {
  for (const text of [...prose.childNodes].filter((node) => node instanceof Text)) {
    const parts = text.data.split(/\b((?:rule|edge) \d+)/i).map((part, index) => {
      if (index % 2 === 0 || !known.has(Number(part.split(" ")[1]))) return part;
      return Object.assign(make("a", "", part), { href: "#rules", onclick: () => lookUp(part, null) });
    });
    text.replaceWith(...parts);
  }
  return prose;
}

function explainCell(cell) {
  $(".grid [aria-pressed=true]")?.setAttribute("aria-pressed", "false");
  $(`.grid [data-cell="${cell}"]`).ariaPressed = "true";
  $("#why").dataset.cell = cell;
  $("#why header").replaceChildren(glyph(cells[cell].glyph), make("h3", "", `Cell ${cells[cell].name ?? `(${cell})`}`));
  $("#why .sentences").replaceChildren(...cells[cell].sentences.map((text) => linkRules(make("p", "prose", text))));
  $(".stacked #why")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

document.querySelectorAll(".prose").forEach(linkRules);
for (const button of document.querySelectorAll(".grid button")) button.onclick = () => explainCell(button.dataset.cell);
$("#matching")?.addEventListener("click", () => lookUp("", $("#why").dataset.cell));

// Pictures that had to shrink to fit the page

for (const button of document.querySelectorAll(".zoom")) {
  const frame = button.closest("figure");
  const picture = frame.querySelector("svg");
  button.hidden = !picture || picture.width.baseVal.value <= frame.clientWidth;
  button.onclick = () => (button.ariaPressed = frame.classList.toggle("zoomed"));
}
