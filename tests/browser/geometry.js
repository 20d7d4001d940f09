// Lists what is wrong with a screen's layout. A fault names the element and gives the figures.
({ width, height, inView, scrolls }) => {
  const [CONTROL_PX, TEXT_PX, SLACK] = [40, 12, 1];
  const CONTROLS = "button, a[href], select, textarea, summary, input:not([type=hidden]), [role=button], .cell";
  const faults = [];
  const name = (element) => {
    const { key } = element.dataset;
    const classes = [...element.classList].slice(0, 2).map((each) => `.${each}`).join("");
    return `${element.localName}${classes}${key ? `[${key}]` : ""} "${element.textContent.trim().slice(0, 16)}"`;
  };
  const root = document.querySelector("dialog:modal") ?? document.body;
  const isShown = (element) => {
    for (let at = element; at && at !== root; at = at.parentElement) {
      if (getComputedStyle(at).opacity === "0") return false;
    }
    return element.checkVisibility({ visibilityProperty: true });
  };
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left), top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, top, right, bottom }, least = SLACK) => right - left > least && bottom - top > least;
  const screen = { left: 0, top: 0, right: width, bottom: scrolls ? Infinity : height };
  const sticksOut = (box, frame) =>
    Math.max(frame.left - box.left, frame.top - box.top, box.right - frame.right, box.bottom - frame.bottom) > SLACK;
  // What its ancestors leave of a box, and whether a player can scroll to the rest.
  const framed = (box, from) => {
    let [part, scrollable] = [box, false];
    for (let at = from; at && at !== document.body; at = at.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(at);
      if (overflowX !== "visible" || overflowY !== "visible") part = meet(part, at.getBoundingClientRect());
      scrollable ||= /auto|scroll/.test(overflowX + overflowY) || at.hasAttribute("data-pans");
      if (position === "fixed") break;
    }
    return { part: meet(part, screen), scrollable };
  };
  // A sheet, a tip or a toast may lie over other things. What it hides is judged by `inView`.
  const layerOf = (element) => element.closest("[data-overlay], [popover], .toast, .reconnecting, dialog, dialog > footer");

  const page = document.documentElement;
  if (page.scrollWidth > width + SLACK) faults.push(`the page is ${page.scrollWidth} px wide`);
  if (!scrolls && page.scrollHeight > height + SLACK) faults.push(`the page is ${page.scrollHeight} px high`);

  const [controls, texts] = [[], []];
  for (const element of root.querySelectorAll(CONTROLS)) {
    // A link or a keyword in a sentence is as high as its line.
    if (!isShown(element) || getComputedStyle(element).display === "inline" || element.closest("[data-in-text]")) continue;
    const target = element.matches("[type=checkbox], [type=radio]") ? element.closest("label") ?? element : element;
    const box = target.getBoundingClientRect();
    const { part, scrollable } = framed(box, target.parentElement);
    if (Math.min(box.width, box.height) < CONTROL_PX - 0.5) {
      faults.push(`${name(element)} is ${Math.round(box.width)}×${Math.round(box.height)}`);
    }
    if (!scrollable && sticksOut(box, part)) faults.push(`${name(element)} is cut off`);
    if (hasArea(part)) controls.push({ element: target, box: part });
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element)) continue;
    const style = getComputedStyle(element);
    const scale = element.getScreenCTM?.() ?? { a: 1, b: 0 };
    const size = parseFloat(style.fontSize) * Math.hypot(scale.a, scale.b);
    const range = new Range();
    range.selectNode(node);
    for (const line of range.getClientRects()) {
      // A line's box is higher than its letters.
      const spare = Math.max(0, line.height - size * 0.9) / 2;
      const box = { left: line.left, right: line.right, top: line.top + spare, bottom: line.bottom - spare };
      const { part, scrollable } = framed(box, element);
      if (!hasArea(part)) continue;
      if (size < TEXT_PX - 0.1) faults.push(`${name(element)} is ${size.toFixed(1)} px text`);
      const abridged = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      if (!scrollable && !abridged && sticksOut(box, part)) faults.push(`${name(element)} is cut off`);
      // A badge is meant to lie on a picture.
      if (/[\p{L}\p{N}]/u.test(node.data)) texts.push({ element, box: part });
    }
  }

  const related = (a, b) => a.contains(b) || b.contains(a);
  for (const things of [controls, texts]) {
    things.forEach((one, place) => {
      for (const other of things.slice(0, place)) {
        if (!hasArea(meet(one.box, other.box), 2) || layerOf(one.element) !== layerOf(other.element)) continue;
        if (things === texts ? one.element === other.element : related(one.element, other.element)) continue;
        faults.push(`${name(one.element)} overlaps ${name(other.element)}`);
      }
    });
  }

  const overlays = [...document.querySelectorAll("[data-overlay]")].filter(isShown);
  for (const selector of inView) {
    const elements = [...document.querySelectorAll(selector)].filter(isShown);
    if (!elements.length) faults.push(`${selector} is not shown`);
    for (const element of elements) {
      const box = element.getBoundingClientRect();
      const whole = !sticksOut(box, meet(framed(box, element.parentElement).part, { ...screen, bottom: height }));
      const cover = overlays.find((each) => !related(each, element) && hasArea(meet(box, each.getBoundingClientRect())));
      if (!whole || !hasArea(box)) faults.push(`${selector} is out of view`);
      else if (cover) faults.push(`${selector} is under ${name(cover)}`);
    }
  }
  return [...new Set(faults)];
}
