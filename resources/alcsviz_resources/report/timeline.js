// The slider over training. Paper gets a few moments of its own, so that it is the same wherever the slider stands.

(() => {
  const { moments, grids, looks, parts, shapes } = JSON.parse($("#timeline-data").textContent);
  const SIDE = 100; // of a cell, as in the shapes
  const SVG = $("#then-maze svg").namespaceURI;
  const ON_PAPER = 6; // moments
  const slider = $("#moment");
  const last = moments.length - 1;
  const eventful = [...moments.keys()].filter((at) => moments[at].event);
  const drawnLooks = [];
  let shown = null; // the maze's picture, with its area and its grid
  let timer = null; // while it plays

  function svg(tag, attributes = {}, ...children) {
    const element = document.createElementNS(SVG, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  function drawLook(number) {
    drawnLooks[number] ??= svg("g", {}, ...looks[number].flatMap((part) => parts[part]).map((shape) => svg(...shapes[shape])));
    return drawnLooks[number].cloneNode(true);
  }

  // Empty cells, with the numbers of the rows and the columns.
  function blankMaze([top, left, rows, columns, hasHeading]) {
    const size = hasHeading ? 22 : 34;
    const margin = 2 * size;
    const count = (length) => [...Array(length).keys()];
    const number = (x, y, value) => svg("text", { x, y }, value);
    const numbers = [
      ...count(rows).map((row) => number(-size, SIDE * (row + 0.5) + size / 3, top + row)),
      ...count(columns).map((column) => number(SIDE * (column + 0.5), -size / 2, left + column)),
    ];
    const cells = count(rows * columns).map((at) =>
      svg("g", { transform: `translate(${SIDE * (at % columns)} ${SIDE * Math.floor(at / columns)})` }),
    );
    const [width, height] = [columns, rows].map((length) => SIDE * length + margin);
    const picture = svg("svg", { viewBox: `${-margin} ${-margin} ${width} ${height}`, role: "img" });
    picture.append(svg("g", { class: "numbers", "font-size": size }, ...numbers), svg("g", { class: "cells" }, ...cells));
    const sizes = `--across: ${width / SIDE}; --down: ${height / SIDE}; --least: ${hasHeading ? 2.75 : 1.8}rem`;
    return { picture, cells, sizes, grid: [] };
  }

  // Only the cells that change are drawn again.
  function paint(maze, moment) {
    const grid = grids[moment.grid];
    grid.forEach((look, at) => look === maze.grid[at] || maze.cells[at].replaceChildren(drawLook(look)));
    maze.grid = grid;
    maze.picture.ariaLabel = `${moment.title}: the agent's moves on the ${taskWords.task}`;
  }

  function words(moment) {
    const lines = ["stage", "score", "event", "phase"].filter((name) => moment[name]);
    return make("div", "moment", make("h3", "", moment.title), ...lines.map((name) => make("p", name, moment[name])));
  }

  const eventBefore = (at) => eventful.findLast((each) => each < at);
  const eventAfter = (at) => eventful.find((each) => each > at);

  function show(at) {
    const moment = moments[at];
    if (shown?.area !== String(moment.area)) {
      shown = { ...blankMaze(moment.area), area: String(moment.area) };
      shown.picture.style.cssText = shown.sizes;
      $("#then-maze").replaceChildren(shown.picture);
    }
    paint(shown, moment);
    $("#then-words").replaceChildren(words(moment));
    slider.value = at;
    slider.ariaValueText = [`${moment.title}.`, moment.score, moment.event].join(" ").trim();
    $("#earlier").ariaDisabled = eventBefore(at) === undefined;
    $("#later").ariaDisabled = eventAfter(at) === undefined;
    const phase = $$(".phases span").find((each) => at <= each.dataset.end);
    for (const each of $$(".phases span")) each.classList.toggle("now", each === phase);
    for (const each of $$("#events li")) each.classList.toggle("now", Number(each.dataset.moment) === at);
    holdHeight();
  }

  // So that what lies below does not jump up and down with the length of the words.
  function holdHeight() {
    $("#then-words").style.minHeight = `${$("#then-words").offsetHeight}px`;
  }

  function pause() {
    clearTimeout(timer);
    timer = null;
    $("#play").textContent = "Play";
  }

  function playFrom(at, seconds = moments[at].seconds) {
    show(at);
    if (at === last) return pause();
    timer = setTimeout(() => playFrom(at + 1), 1000 * seconds);
    $("#play").textContent = "Pause";
  }

  function go(at) {
    pause();
    if (at !== undefined) show(at);
  }

  function stills() {
    const between = eventful.filter((at) => at > 0 && at < last);
    const count = Math.min(between.length, ON_PAPER - 2);
    const spread = [...Array(count).keys()].map((step) => between[Math.floor(((step + 0.5) * between.length) / count)]);
    return [...new Set([0, ...spread, last])].map((at) => {
      const maze = blankMaze(moments[at].area);
      paint(maze, moments[at]);
      const still = make("figure", "", words(moments[at]), maze.picture);
      still.style.cssText = maze.sizes;
      return still;
    });
  }

  slider.oninput = () => go(slider.valueAsNumber);
  $("#play").onclick = () => {
    if (timer) pause();
    else if (slider.valueAsNumber === last) playFrom(0, 1);
    else playFrom(slider.valueAsNumber + 1);
  };
  $("#earlier").onclick = () => go(eventBefore(slider.valueAsNumber));
  $("#later").onclick = () => go(eventAfter(slider.valueAsNumber));
  for (const item of $$("#events li")) {
    const button = make("button", "", item.firstChild.textContent);
    item.firstChild.replaceChildren(button);
    button.onclick = () => {
      go(Number(item.dataset.moment));
      $("#player").scrollIntoView({ block: "nearest" });
    };
  }
  for (const item of $$("#player .legend li")) {
    item.prepend(svg("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": true }, drawLook(item.dataset.look)));
  }
  addEventListener("resize", () => $("#then-words").style.removeProperty("min-height"));
  $("#stills").append(...stills());
  $("#player").hidden = false;
  show(last);
})();
