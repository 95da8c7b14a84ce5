// What the other scripts share.

const { noun, words: taskWords, cells, table } = JSON.parse(document.getElementById("data").textContent);
const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const narrow = matchMedia("(max-width: 48rem)");
const known = new Map(table.rules.map((rule) => [rule.number, rule]));
const figure = new Intl.NumberFormat("en").format;

// As when a phone is turned. Printing changes the width too, but only for a moment.
function whenLayoutChanges(act) {
  let was = narrow.matches;
  addEventListener("resize", () => {
    if (matchMedia("print").matches || was === narrow.matches) return;
    was = narrow.matches;
    act();
  });
}

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

// A number is a square, and anything else a line of words.
function glyph(parts) {
  const isSquare = (part) => /^-?\d+$/.test(part);
  const drawn = parts.map((part) => (isSquare(part) ? make("i", `s${part}`) : make("span", "", part)));
  return make("span", isSquare(parts[0]) ? "glyph" : "glyph listed", ...drawn);
}

// On a narrow screen, the title stands before the figure.
function figureCell(value, title) {
  const cell = make("td", /\p{L}\S{12}/u.test(value) ? "figure name" : "figure", value); // only a long name may break
  cell.dataset.title = title;
  return cell;
}

const afterPaint = (act) => requestAnimationFrame(() => setTimeout(act));

function focusOn(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
