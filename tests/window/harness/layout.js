/** Runs in the page. Says what is wider than its place, and which controls are cut off. */
export function findLayoutFaults() {
  // Source text, a graph and a wide table keep their lines, and scroll sideways by design.
  const SIDEWAYS = "pre, .cm-editor *, .markdown, .markdown *, .plan-frame, .sync-grid";
  const SHORTENED = "input, textarea, .card-tags";
  const CONTROLS = "button, input, textarea, [role=link], [role=tab], [role=menuitem], .pill";
  const SLACK = 1.5;

  const isInSight = (element) => {
    const { width, height } = element.getBoundingClientRect();
    return width > SLACK && height > SLACK;
  };
  const isTooWide = (element) => element.scrollWidth > element.clientWidth + SLACK;
  const isTooTall = (element) => element.scrollHeight > element.clientHeight + SLACK;
  const describe = (element) => {
    const text = element.getAttribute("aria-label") ?? element.innerText ?? "";
    return `${[element.localName, ...element.classList].join(".")} “${text.slice(0, 40)}”`;
  };

  function overflows(element) {
    if (!isTooWide(element) || element.matches(`${SIDEWAYS}, ${SHORTENED}`)) return false;
    const { overflowX, textOverflow } = getComputedStyle(element);
    return overflowX !== "visible" && textOverflow !== "ellipsis";
  }

  /** Whether an ancestor hides part of the control, with no way to scroll to it. */
  function isCutOff(control, overflow, start, end) {
    const box = control.getBoundingClientRect();
    for (let parent = control.parentElement; parent; parent = parent.parentElement) {
      const style = getComputedStyle(parent);
      if (style[overflow] === "visible") continue;
      if (style[overflow] !== "hidden" || style.textOverflow === "ellipsis") return false;
      const frame = parent.getBoundingClientRect();
      if (box[start] < frame[start] - SLACK || box[end] > frame[end] + SLACK) return true;
    }
    return false;
  }

  /** A label that is wider or taller than its button, or a heading or status that is shortened. */
  function spills(element) {
    if (element.matches(".pill > span, th, .page-header h1")) return isTooWide(element);
    return element.matches("button, [role=tab]") && (isTooWide(element) || isTooTall(element));
  }

  const faults = [];
  for (const element of [...document.querySelectorAll("body, body *")].filter(isInSight)) {
    if (overflows(element)) faults.push(`overflows sideways: ${describe(element)}`);
    if (spills(element)) faults.push(`its label does not fit: ${describe(element)}`);
    if (
      element.matches(CONTROLS) &&
      (isCutOff(element, "overflowX", "left", "right") ||
        isCutOff(element, "overflowY", "top", "bottom"))
    ) {
      faults.push(`is cut off: ${describe(element)}`);
    }
  }
  return faults;
}
