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
  return swatches ? glyph(swatches.split("\n")) : "";
}

function wholeRule([places, string, key, tables, titles, texts]) {
  const parts = [make("p", "", places)];
  for (const [[title, [first, ...headings], notes], lines, own] of tables) {
    const head = [make("th"), make("th", "", first), ...headings.map((each) => make("th", "figure", each)), make("th")];
    const rows = lines.map(([swatches, words, label, truths, remark, isFlawed], at) => {
      const figures = [...own.split(";")[at].split(" "), ...truths].map((each, column) => figureCell(each, headings[column]));
      const cells = [make("td", "", picture(swatches)), make("td", "", make("code", "", label)), ...figures];
      return Object.assign(make("tr", "", ...cells, make("td", isFlawed ? "flawed" : "", remark)), { title: words });
    });
    const outcomes = make("table", "outcomes", make("tr", "", ...head), ...rows);
    parts.push(make("h3", "", title), make("div", "scroller", outcomes), make("p", "source", notes));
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
  parts.push(make("h3", "", "In symbols"), make("p", "", make("code", "", string)), make("p", "source", key));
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
