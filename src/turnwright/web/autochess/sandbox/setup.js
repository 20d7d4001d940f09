// The screen where both teams are placed.

import { api } from "../../shell/api.js";
import { h, lasting, prefersReducedMotion, render } from "../../shell/dom.js";
import { button, toast } from "../../shell/ui.js";
import { Board, placeOf } from "../parts/board.js";
import { drag } from "../parts/drag.js";
import { askOdds, askPreview, oddsBar, warnings } from "../parts/forecast.js";
import { Latest } from "../parts/latest.js";
import { piecePanel } from "../parts/panel.js";
import { previewBox } from "../parts/preview.js";
import { standing } from "../parts/token.js";
import { t as common } from "../strings.js";
import { LISTS, SIDES } from "../types.js";
import { hasGrowth } from "./growth.js";
import { banner, guide, listEditor, starPicker, tools } from "./panels.js";
import { roster } from "./roster.js";
import { scenarioButton } from "./scenario.js";
import { t } from "./strings.js";

/** @import { Piece, PieceCard, Position, Preview, Setup, Teams, Unit } from "../types.js" */
/** @import { Draft } from "./draft.js" */

/**
 * Each unit's card, with the numbers that its stars give it.
 * @param {Teams} teams
 * @returns {Promise<PieceCard[]>}
 */
async function inspect(teams) {
  const asked = SIDES.filter((side) => teams[side].units.length).map((side) =>
    api("POST /autochess/teams/inspect", { body: { team: teams[side], side } }),
  );
  return (await Promise.all(asked)).flat();
}

/**
 * @param {Draft} draft
 * @param {() => Setup} setup the battle that would be fought now
 * @param {() => void} fight
 */
export function setupScreen(draft, setup, fight) {
  /** @type {PieceCard | null} */
  let held = null;
  /** @type {Unit | undefined} */
  let selected;
  const previews = new Latest(askPreview, draw);
  const odds = new Latest(askOdds, draw);
  const cards = new Latest(inspect, draw);
  const board = new Board(draft.catalog.board, {
    pick,
    press,
    nudge: (from, to) => draft.unitAt(from) && change(() => draft.swap(from, to)),
    clear: (at) => change(() => draft.lift(at)),
  });
  const shelf = roster(draft.catalog, {
    hold(piece, byKeyboard) {
      [held, selected] = [piece === held ? null : piece, undefined];
      draw();
      if (byKeyboard && held) board.focus();
    },
    press: (piece, event) =>
      drag(event, piece.icon, ".cell", (cell) => cell && place(piece, placeOf(cell))),
  });
  const [banners, toolbar, detail, forecast] = ["banners", "toolbar", "detail", "forecast"].map((name) =>
    h("div", { class: name }),
  );
  const stage = h("div", { class: "stage" }, board.element);
  const element = lasting(h("main", { class: "setup" }, banners, stage, forecast, toolbar, shelf.element, detail));

  /** @param {() => unknown} edit */
  function change(edit) {
    draft.change(edit);
    draw();
  }

  /**
   * @param {PieceCard} piece
   * @param {Position} at
   */
  function place(piece, at) {
    held = null;
    change(() => draft.put({ piece: piece.id }, at));
    const id = draft.units.findIndex((unit) => unit === draft.unitAt(at));
    if (!prefersReducedMotion()) board.figure(id)?.animate([{ scale: 1.4, offset: 0 }], 180);
  }

  /** @param {Position} at */
  function pick(at) {
    if (held) return place(held, at);
    const [there, before] = [draft.unitAt(at), selected];
    selected = there === before ? undefined : there;
    change(() => before && !there && draft.swap(before.at, at));
  }

  /**
   * @param {Position} at
   * @param {PointerEvent} event
   */
  function press(at, event) {
    const unit = draft.unitAt(at);
    if (!unit) return;
    drag(event, draft.asPiece(unit, 0).icon, ".cell", (cell) =>
      change(() => (cell ? draft.swap(at, placeOf(cell)) : draft.lift(at))),
    );
  }

  function letGo() {
    [held, selected] = [null, undefined];
    draw();
  }

  /**
   * @param {Unit} unit
   * @param {Piece[]} pieces
   * @param {Preview | null} preview
   */
  function unitPanel(unit, pieces, preview) {
    const reset = () => change(() => LISTS.forEach((list) => delete unit[list]));
    return piecePanel(pieces[draft.units.indexOf(unit)], {
      close: letGo,
      preview: previewBox(draft.canFight ? preview : t().needsEnemy, pieces, previews),
      foreseen: preview,
      editor: listEditor(draft, unit, change),
      actions: [
        ...starPicker(draft, unit, change),
        LISTS.some((list) => unit[list]) && button(t().resetLists, reset),
        hasGrowth(unit) && button(t().clearGrowth, () => change(() => delete unit.growth), { "data-key": "clear-growth" }),
        button(t().takeOff, () => change(() => draft.lift(unit.at))),
      ],
    });
  }

  /** @param {PieceCard} card */
  function recruitPanel(card) {
    const piece = draft.asPiece({ piece: card.id, at: [0, 0] }, 0);
    return piecePanel(piece, { close: letGo, preview: h("p", { class: "preview" }, t().placeIt) });
  }

  function draw() {
    const exact = cards.get(draft.teams);
    const pieces = draft.units.map((unit, id) => {
      const rough = draft.asPiece(unit, id);
      return exact ? standing(draft.catalog, exact[id], id, rough.side, unit.at) : rough;
    });
    const id = selected ? draft.units.indexOf(selected) : -1;
    if (id < 0) selected = undefined;
    const preview =
      selected && draft.canFight ? previews.get({ setup: setup(), beat: 0, piece: id }) : null;
    element.classList.toggle("inspecting", Boolean(selected ?? held));
    board.show(pieces, { selected: id, preview, inviting: Boolean(held) });
    shelf.draw(held);
    render(
      forecast,
      draft.canFight ? oddsBar(odds.get(draft.teams), odds) : h("p", { class: "muted" }, t().howToPlace),
      button(common().fight, () => (draft.canFight ? fight() : toast(t().needsBoth)), { kind: "primary", "data-key": "fight" }),
      draft.canFight &&
        warnings(pieces, (piece) => {
          [held, selected] = [null, draft.units[piece.id]];
          draw();
        }),
    );
    render(
      banners,
      SIDES.map((side) => banner(draft, side, change)),
    );
    render(toolbar, tools(draft, change, draw), draft.canFight && scenarioButton(setup, "quiet"));
    render(
      detail,
      selected ? unitPanel(selected, pieces, preview) : held ? recruitPanel(held) : guide(),
    );
  }

  /** @param {KeyboardEvent} event */
  const onKey = (event) => event.key === "Escape" && letGo();
  return { element, draw, onKey };
}
