// The screen between battles: the board, the reserves, the shop and the way to the fight.

import { h, lasting, render } from "../../shell/dom.js";
import { keptPart } from "../../shell/kept-part.js";
import { button, dialog } from "../../shell/ui.js";
import { handoverNotice, meetingNotice, opponentTitle } from "../challenge/opponent.js";
import { Board, homeOf } from "../parts/board.js";
import { oddsBar } from "../parts/forecast.js";
import { Latest } from "../parts/latest.js";
import { previewBox } from "../parts/preview.js";
import { t as common } from "../strings.js";
import { confetti } from "./celebrate.js";
import { Desk } from "./desk.js";
import { details } from "./details.js";
import { dragRecruit } from "./dragging.js";
import { guide, guideButton } from "./guide.js";
import { Happenings } from "./happenings.js";
import { currentHint } from "./hints.js";
import { pairing } from "./pairing.js";
import { Receipt } from "./receipt.js";
import { reserves } from "./reserves.js";
import { CampScene } from "./scene.js";
import { questionsAboutCamp } from "./session.js";
import { relicChoice, shop } from "./shop.js";
import { relicButtons, sizeNotice, statusBar } from "./status.js";
import { t } from "./strings.js";
import { traitButtons, traitPanel } from "./traits.js";

/** @import { Catalog, Position, Side, TraitCount } from "../types.js" */
/** @import { Session } from "./session.js" */
/** @import { Command, Effect, RunView } from "./types.js" */

// The battle's own seed is secret, and a preview lists its choices instead of drawing one.
const PREVIEW_SEED = "0";

/**
 * @param {Catalog} catalog
 * @param {Session} session
 * @param {(command: Command, prelude: (coming: RunView) => Promise<void>) => Promise<boolean>} send
 */
export function campScreen(catalog, session, send) {
  const desk = new Desk(catalog, session, (command) => send(command, prelude), (changed) => {
    draw();
    if (changed && element.isConnected) celebrate("shop");
  });
  const ask = questionsAboutCamp(session.ticket);
  const [odds, previews] = [new Latest(ask.odds, draw), new Latest(ask.preview, draw)];
  const board = new Board(catalog.board, {
    pick: (at) => desk.pickCell(at),
    press(at, event) {
      const recruit = desk.recruitAt(at);
      if (recruit) dragRecruit(desk, recruit, event);
    },
    nudge(from, to) {
      const recruit = desk.recruitAt(from);
      if (recruit && homeOf(catalog.board, to) === "left") desk.place(recruit, to);
    },
    clear(at) {
      const recruit = desk.recruitAt(at);
      if (recruit) desk.act({ do: "bench", recruit: recruit.uid });
    },
  });
  const element = lasting(h("main", { class: "camp" }));
  const [scene, happenings, receipt] = [new CampScene(desk, board, element), new Happenings(), new Receipt()];
  const standings = { left: keptPart(), right: keptPart() };
  const explained = traitPanel(catalog);

  function fight() {
    const { teams, team_size, recruits, offers } = desk.view;
    const go = () => desk.act({ do: "fight" }, null);
    const fielded = teams.left.units.length;
    const canHire = offers.some(
      (each, offer) => each?.kind === "piece" && session.allows({ do: "buy", offer }),
    );
    if (fielded < team_size && (recruits.length > fielded || canHire)) {
      const anyway = button(t().fightAnyway, go, { kind: "danger", "data-key": "anyway" });
      dialog(t().shortTitle, h("p", {}, t().short(fielded, team_size)), [anyway]);
    } else go();
  }

  /** @type {(view: RunView, phase: Effect["phase"]) => number} */
  const perform = ({ effects }, phase) => happenings.play(effects.filter((each) => each.phase === phase), scene);

  /**
   * The day's end is shown on today's board, since the coming view would tell the result.
   * @param {RunView} coming
   */
  async function prelude(coming) {
    if (!element.isConnected) return;
    scene.remember();
    const ms = perform(coming, "before_battle");
    if (ms) await new Promise((done) => setTimeout(done, ms));
  }

  /** @param {Effect["phase"]} phase */
  function celebrate(phase) {
    perform(desk.view, phase);
    receipt.show(catalog, desk.view.events);
    const recruit = scene.merged();
    if (recruit) confetti(scene.seat(recruit), 18, 130);
  }

  function draw() {
    if (session.unwatchedDay !== null) return;
    const { relic_choices, traits, opponent_traits } = desk.view;
    const { teams, pieces, id } = pairing(desk);
    const paired = teams.left.units.length > 0 && teams.right.units.length > 0;
    const question = { setup: { ...teams, seed: PREVIEW_SEED }, beat: 0, piece: id };
    const preview = paired && id >= 0 ? previews.get(question) : null;
    const inviting = desk.selected("recruit") !== null;
    const tagAt = (/** @type {Position} */ at) => desk.tagOf(desk.recruitAt(at));
    board.show(pieces, { selected: id, preview, inviting, tagAt });
    const launch = [
      guideButton(desk, pieces),
      paired ? oddsBar(odds.get(teams), odds) : h("p", { class: "odds idle" }, t().noOdds),
      button(common().fight, fight, {
        kind: "primary",
        shortcut: "F",
        disabled: !session.allows({ do: "fight" }),
        "data-key": "fight",
      }),
    ];
    const box = previewBox(paired && id >= 0 ? preview : t().notFighting, pieces, previews);
    const opened = details(desk, pieces, { preview: box, foreseen: preview });
    const lookedAt = `detail-${desk.selection?.kind}-${desk.selection?.key}`;
    element.classList.toggle("reading", opened !== null || desk.selected("guide") !== null);
    render(
      element,
      h("div", { class: "status" }, statusBar(catalog, desk.view)),
      h("div", { class: "standings" }, standingOf("left", traits), standingOf("right", opponent_traits)),
      h("div", { class: "stage" }, board.element),
      h("div", { class: "reserves" }, reserves(desk)),
      h(
        "div",
        { class: "counter" },
        h("div", { class: "lesson" }, sizeNotice(desk.view) ?? handoverNotice(desk.view) ?? currentHint(catalog, desk.view) ?? meetingNotice(desk.view)),
        h("div", { class: "market" }, relic_choices.length ? relicChoice(desk) : shop(desk)),
        h("div", { class: ["detail", inviting && "own"], "data-key": lookedAt }, opened ?? guide(desk, pieces, explained(traits))),
      ),
      h("div", { class: "launch" }, launch),
      receipt.element,
    );
  }

  /**
   * @param {Side} side
   * @param {TraitCount[]} tallies
   */
  function standingOf(side, tallies) {
    const { relics } = desk.view.teams[side];
    const look = { class: ["standing", side], "data-key": `standing-${side}` };
    return standings[side]([relics, tallies], () => h("div", look, relicButtons(catalog, relics, side), traitButtons(catalog, tallies, side)));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const [key, offer] = [event.key.toLowerCase(), desk.selected("offer")];
    const slot = Number(key) - 1;
    if (key === "escape") desk.select(null);
    else if (desk.view.relic_choices.length) {
      if (desk.view.relic_choices[slot]) desk.act({ do: "choose_relic", choice: slot }, null);
    } else if (desk.view.offers[slot]) desk.select({ kind: "offer", key: slot });
    else if (key === "b" && offer !== null) desk.buy(offer);
    else if (key === "l" && offer !== null) desk.act({ do: "lock", offer });
    else if (key === "r") desk.act({ do: "reroll" }, null);
    else if (key === "f") fight();
  }

  function start() {
    if (desk.view.events.some(({ type }) => type === "day_began")) celebrate("after_battle");
  }

  return { element, draw, onKey, start, stop: () => happenings.stop(), title: () => opponentTitle(desk.view) };
}
