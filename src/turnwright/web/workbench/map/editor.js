// The map editor: brushes, the grid, and what the server says cannot be reached.

import { pageAddress } from "../../shell/addresses.js";
import { ApiError, api } from "../../shell/api.js";
import { h, lasting, render } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button } from "../../shell/ui.js";
import { brushesFor } from "./brushes.js";
import { mapCanvas } from "./canvas.js";
import { Drawing, MAX_SIDE } from "./drawing.js";
import { firstSettings, settingFields, whereabouts } from "./settings.js";
import { t } from "./strings.js";

/** @import { Text } from "../../shell/i18n.js" */
/** @import { Entries } from "../choices.js" */
/** @import { MapEntry } from "./drawing.js" */

const PAUSE_MS = 80;
document.head.append(h("link", { rel: "stylesheet", href: pageAddress("workbench/map/map.css") }));

/** Outlives an editor, which the page makes anew after a save. */
let chosen = "wall";

/**
 * An entry with no drawing starts as an open field.
 * @param {MapEntry} entry
 * @param {(entry: MapEntry) => void} onChange is given the whole entry
 * @param {{id: string, entries: Entries}} context
 */
export function mapEditor(entry, onChange, context) {
  const { entries } = context;
  const drawing = new Drawing(entry ?? {});
  const settings = firstSettings(entry, entries);
  const brushes = brushesFor(drawing, entries, settings);
  const brush = () => brushes.find(({ id }) => id === chosen) ?? brushes[0];
  const canvas = mapCanvas(drawing, entries, brush, changed);
  const [tools, sizes] = [h("div", { class: "map-tools" }), h("div", { class: "map-row" })];
  const verdict = h("div", { class: "map-verdict", role: "status" });
  const contents = h("ul", { class: "map-contents" });
  const history = [structuredClone(drawing.cells)];
  let [timer, asked] = [0, 0];

  function changed(sameStroke = false) {
    if (sameStroke) history.pop();
    history.push(structuredClone(drawing.cells));
    drawSizes();
    onChange(drawing.entry);
    clearTimeout(timer);
    timer = window.setTimeout(survey, PAUSE_MS);
  }

  async function survey() {
    render(contents, whereabouts(drawing, entries));
    const turn = ++asked;
    const body = { id: context.id, entry: drawing.entry };
    const reach = await api("POST /workbench/maps/reach", { body }).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      return { unreachable: [], stranded: [], faults: [error.text] };
    });
    if (turn !== asked) return;
    canvas.mark(reach);
    const [lost, stuck] = [reach.unreachable.length, reach.stranded.length];
    const lines = [
      ...reach.faults.map((/** @type {Text} */ fault) => h("p", { class: "is-lost" }, say(fault))),
      lost > 0 && h("p", { class: "is-lost" }, t().unreachable(lost)),
      stuck > 0 && h("p", { class: "is-stuck" }, t().stranded(stuck)),
    ];
    render(verdict, lines.some(Boolean) ? lines : h("p", {}, t().sound));
  }

  function drawTools() {
    const buttons = (/** @type {string} */ part) =>
      brushes
        .filter((each) => each.part === part)
        .map(({ id, icon, name }) =>
          button(`${icon} ${name}`, () => choose(id), {
            "aria-pressed": id === brush().id,
            "data-key": `brush.${id}`,
          }),
        );
    render(
      tools,
      h("div", { class: "map-row" }, buttons("room")),
      h("div", { class: "map-row" }, buttons("edge")),
      h("div", { class: "map-row map-settings" }, settingFields(chosen, settings, entries)),
    );
  }

  /** @param {string} id */
  function choose(id) {
    chosen = id;
    drawTools();
  }

  const sides = /** @type {const} */ (["width", "height"]);
  const inputs = sides.map((side) =>
    h("input", { type: "number", min: 1, max: MAX_SIDE, "data-key": `map.${side}`, onchange: resize }),
  );
  const undoButton = button(t().undo, undo, { "data-key": "map.undo" });

  function drawSizes() {
    sides.forEach((side, index) => (inputs[index].value = String(drawing[side])));
    undoButton.disabled = history.length < 2;
  }

  function resize() {
    if (!inputs.every((input) => input.value && input.reportValidity())) return drawSizes();
    drawing.resize(inputs[0].valueAsNumber, inputs[1].valueAsNumber);
    canvas.draw();
    changed();
  }

  function clear() {
    const { width, height } = drawing;
    drawing.cells = [];
    drawing.resize(width, height);
    canvas.draw();
    changed();
  }

  function undo() {
    history.pop();
    drawing.cells = structuredClone(history[history.length - 1]);
    canvas.draw();
    changed(true);
  }

  const sizeFields = sides.map((side, index) => h("label", {}, t()[side], inputs[index]));
  render(sizes, sizeFields, undoButton, button(t().clear, clear, { "data-key": "map.clear" }));
  drawTools();
  drawSizes();
  canvas.draw();
  if (entry?.drawing?.trim()) survey();
  else queueMicrotask(() => changed(true));
  return lasting(
    h(
      "div",
      { class: "map-editor" },
      nameFields(drawing, () => onChange(drawing.entry)),
      tools,
      h("div", { class: "map-frame" }, canvas.element),
      canvas.caption,
      verdict,
      contents,
      sizes,
      h("p", { class: "muted" }, t().keys),
    ),
  );
}

/**
 * @param {Drawing} drawing
 * @param {() => void} changed
 */
function nameFields({ rest }, changed) {
  const names = () => (typeof rest.name === "string" ? { en: rest.name, zh: rest.name } : rest.name);
  const fields = Object.entries(t().names).map(([language, label]) => {
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => {
      rest.name = { ...names(), [language]: target.value };
      changed();
    };
    return h("label", {}, label, h("input", { value: names()?.[language], oninput }));
  });
  return h("div", { class: "map-row" }, fields);
}
