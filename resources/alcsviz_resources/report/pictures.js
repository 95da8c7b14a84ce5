// A picture that is wider than the page is either shrunk to fit or at full size, in a frame that scrolls.
// On a narrow screen it begins at full size, since its text would be too small to read.

function addZoom(frame) {
  const holder = frame.parentElement;
  const picture = () => [...frame.children].find((each) => getComputedStyle(each).display !== "none");
  const button = make("button");
  const hint = make("span", "", "Scroll to see the rest.");
  const bar = make("div", "zoom on-screen", hint, button);
  const isZoomed = () => holder.classList.contains("zoomed");
  const fit = () => (bar.hidden = picture().width.baseVal.value <= holder.clientWidth);

  function zoom(isOn) {
    holder.classList.toggle("zoomed", isOn);
    button.textContent = isOn ? "Show all" : "Full size";
    hint.hidden = !isOn;
    frame.tabIndex = isOn ? 0 : -1;
  }

  function begin() {
    zoom(!fit() && narrow.matches);
    const first = isZoomed() && picture().querySelector(".node:not([id*='decoration_'])");
    if (!first) return;
    const [to, from] = [first, frame].map((each) => each.getBoundingClientRect());
    frame.scrollBy(to.left - from.left - 24, to.top - from.top - 48); // past the title, to the drawing
  }

  button.onclick = () => zoom(!isZoomed());
  frame.onclick = ({ clientX, clientY }) => {
    if (!narrow.matches || bar.hidden || isZoomed()) return;
    const small = picture().getBoundingClientRect();
    zoom(true);
    const scale = picture().getBoundingClientRect().width / small.width - 1;
    frame.scrollTo((clientX - small.left) * scale, (clientY - small.top) * scale); // what was tapped stays in its place
  };
  frame.setAttribute("role", "group");
  frame.ariaLabel = holder.querySelector("h3")?.textContent ?? `The ${taskWords.task}`;
  const caption = holder.querySelector("figcaption");
  if (caption) caption.append(bar);
  else frame.before(bar);
  addEventListener("resize", fit);
  whenLayoutChanges(begin);
  begin();
}

$$(".picture:has(svg)").forEach(addZoom);
