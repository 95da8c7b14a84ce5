// The search. It takes the terms of the window's filter, and tests each rule's data rather than its sentence.

const TESTS = {
  ">=": (a, b) => a >= b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  "<": (a, b) => a < b,
  "=": (a, b) => a === b,
};

class BadTerm extends Error {}

function named(kind, name, known) {
  if (!Object.hasOwn(known, name)) {
    throw new BadTerm(`Unknown ${kind} “${name}”. Choose from: ${Object.keys(known).join(", ")}.`);
  }
  return known[name];
}

const asks = (rule, attribute, value) => !(rule.accepts[attribute] & ~table.terms.values[attribute][value]);

function tester(term) {
  const { actions, attributes, values, examples, figures } = table.terms;
  if (table.tests.length && term.includes(":")) {
    return (rule) => table.tests.some((column) => rule.shown[column].toLowerCase().split(" ").includes(term));
  }
  const [name, sign, bound, ...rest] = term.split(/(>=|<=|>|<|=)/);
  if (!sign && Object.hasOwn(actions, name)) return (rule) => rule.actions[0] === actions[name];
  if (!sign && /^#?\d+$/.test(name)) return (rule) => rule.number === Number(name.replace("#", ""));
  if (!sign && Object.hasOwn(values[0], name)) {
    return (rule) => values.some((each, at) => Object.hasOwn(each, name) && !(rule.accepts[at] & ~each[name]));
  }
  if (!sign || rest.length) throw new BadTerm(`Cannot search for “${term}”. Try ${examples}.`);
  if (sign === "=" && name === "then") {
    const later = named("move", bound, actions);
    return (rule) => rule.actions.includes(later, 1);
  }
  if (sign === "=" && Object.hasOwn(attributes, name)) {
    const wanted = named(taskWords.value, bound, values[attributes[name]]);
    return (rule) => !(rule.accepts[attributes[name]] & ~wanted);
  }
  const column = named("column", name, figures);
  if (!bound || Number.isNaN(Number(bound))) throw new BadTerm(`A number such as 0.5 must follow ${name}${sign}.`);
  return (rule) => TESTS[sign](column === null ? rule.number : rule.figures[column], Number(bound));
}

function typedTests(query) {
  const terms = query
    .toLowerCase()
    .replace(/\s*(>=|<=|>|<|=)\s*/g, "$1")
    .replace(/\b(?:moves?|turns?|rule|edge)\b(?![-=])|,(?!\d)/g, " ")
    .replace(/\bthen\s+/g, "then=");
  return terms.split(/\s+/).filter(Boolean).map(tester);
}

// Most menus stand for a term that could be typed.
function menuTests() {
  const { tag, figure, sign, bound } = $("#controls").elements;
  const set = (selector) => [...$("#controls").querySelectorAll(selector)].filter((menu) => menu.value);
  return [
    ...set("select.term").map(({ name, value }) => tester(name === "move" ? value : `${name}=${value}`)),
    ...set("select[data-attribute]").map(({ dataset: { attribute }, value }) => (rule) => asks(rule, attribute, value)),
    ...set("select[data-column]").map(({ dataset: { column }, value }) => (rule) => rule.shown[column] === value),
    ...(tag.value ? [tag.value] : []).map((word) => (rule) => rule.tags.includes(word)),
    ...(bound.value && figure.value ? [tester(figure.value + sign.value + bound.value)] : []),
  ];
}
