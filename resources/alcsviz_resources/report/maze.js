// The maze's cells, the explanation of the chosen one, and sentences whose rules link to the table.

const why = $("#why");
const explorer = $(".explorer");
const featuredCell = why.dataset.cell;
const cellButton = (cell) => $$(".grid button").find((button) => button.dataset.cell === cell);

function linkRules(prose) {
  for (const text of [...prose.childNodes].filter((node) => node instanceof Text)) {
    const parts = text.data.split(/\b((?:rule|edge) \d+)/i).map((part, index) => {
      if (index % 2 === 0 || !known.has(Number(part.split(" ")[1]))) return part;
      return Object.assign(make("a", "", part), { href: `#rules?${new URLSearchParams({ search: part })}` });
    });
    text.replaceWith(...parts);
  }
  return prose;
}

// Tab stops at one cell of a grid, and the arrow keys reach the others.
function makeTabStop(button) {
  for (const each of button.parentElement.querySelectorAll("button")) each.tabIndex = each === button ? 0 : -1;
}

// With a heading, the maze has a grid for each way that the agent faces.
function showFacing(chosen) {
  if (!$("#facing")) return;
  $$(".board").forEach((board, at) => board.classList.toggle("on-paper", at !== chosen));
  $$("#facing input").forEach((choice, at) => (choice.checked = at === chosen));
}

function explainCell(cell) {
  if (!Object.hasOwn(cells, cell)) return;
  const button = cellButton(cell);
  if (button) {
    showFacing($$(".grid").indexOf(button.parentElement));
    makeTabStop(button);
  }
  if (cell === why.dataset.cell) return;
  $(".grid [aria-pressed=true]")?.setAttribute("aria-pressed", "false");
  button?.setAttribute("aria-pressed", "true");
  why.dataset.cell = cell;
  $("#why header").replaceChildren(glyph(cells[cell].glyph), make("h3", "", `${taskWords.place} ${cells[cell].name ?? `(${cell})`}`));
  $("#why .sentences").replaceChildren(...cells[cell].sentences.map((text) => linkRules(make("p", "prose", text))));
}

// Both the chosen cell and the start of its explanation come into sight.
function revealCell() {
  const button = cellButton(why.dataset.cell);
  const isBelow = getComputedStyle(explorer).display === "block";
  const board = button?.closest(".board");
  why.classList.toggle("capped", !isBelow && board?.offsetHeight > innerHeight - 72);
  explorer.classList.toggle("covered", isBelow && Boolean(button));
  why.scrollTop = 0;
  if (isBelow && board?.offsetHeight < innerHeight / 2) board.scrollIntoView({ block: "nearest" });
  button?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (!isBelow || !button) $("#why header").scrollIntoView({ block: "nearest" });
  return button ?? why;
}

function chooseCell(cell) {
  record("maze", `cell=${cell}`, () => {
    explainCell(cell);
    focusOn(revealCell());
  });
}

// Left and right go in reading order, so that every cell can be reached. Up and down keep to the column if they can.
function cellTowards(key, from) {
  const buttons = [...from.parentElement.querySelectorAll("button")];
  const at = buttons.indexOf(from);
  const place = (button) => button.dataset.cell.split(",").map(Number);
  const [row, column] = place(from);
  const nearest = (others) => {
    const aside = (button) => Math.abs(place(button)[1] - column);
    const nextRow = others.filter((button) => place(button)[0] === place(others[0])[0]);
    return others.find((button) => !aside(button)) ?? nextRow.sort((a, b) => aside(a) - aside(b))[0] ?? from;
  };
  switch (key) {
    case "ArrowLeft": return buttons[at - 1] ?? from;
    case "ArrowRight": return buttons[at + 1] ?? from;
    case "ArrowUp": return nearest(buttons.filter((button) => place(button)[0] < row).reverse());
    case "ArrowDown": return nearest(buttons.filter((button) => place(button)[0] > row));
    case "Home": return buttons[0];
    case "End": return buttons.at(-1);
  }
}

for (const grid of $$(".grid:has(button)")) {
  makeTabStop(grid.querySelector("button"));
  grid.onclick = (event) => {
    const button = event.target.closest("button");
    if (button) chooseCell(button.dataset.cell);
  };
  grid.onkeydown = (event) => {
    const to = !(event.altKey || event.ctrlKey || event.metaKey) && cellTowards(event.key, event.target);
    if (!to) return;
    event.preventDefault();
    makeTabStop(to);
    focusOn(to);
    to.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
}
$$("#facing input").forEach((choice, chosen) => {
  choice.onchange = () => {
    const pose = why.dataset.cell.replace(/.$/, choice.value);
    showFacing(chosen);
    if (Object.hasOwn(cells, pose)) record("maze", `cell=${pose}`, () => explainCell(pose));
  };
});
whenLayoutChanges(() => explorer.classList.remove("covered"));
$$(".prose").forEach(linkRules);
$("#matching")?.addEventListener("click", () => follow(`#rules?cell=${why.dataset.cell}`, $("#matching")));
