// The screen between battles: the board, the reserves, the shop and the way to the fight.

import { h, lasting, render } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button, dialog, toast } from "../../shell/ui.js";
import { Board, homeOf } from "../parts/board.js";
import { askOdds, askPreview, oddsBar, warnings } from "../parts/forecast.js";
import { Latest } from "../parts/latest.js";
import { standing } from "../parts/token.js";
import { t as common } from "../strings.js";
import { confetti } from "./celebrate.js";
import { Desk } from "./desk.js";
import { details } from "./details.js";
import { currentHint } from "./hints.js";
import { reserves } from "./reserves.js";
import { relicChoice, shop } from "./shop.js";
import { sizeNotice, statusBar } from "./status.js";
import { t } from "./strings.js";

/** @import { Catalog } from "../types.js" */
/** @import { Session } from "./session.js" */
/** @import { Command } from "./types.js" */

// The battle's own seed is secret, and a preview lists its choices instead of drawing one.
const PREVIEW_SEED = "0";

/**
 * @param {Catalog} catalog
 * @param {Session} session
 * @param {(command: Command) => Promise<boolean>} send
 */
export function campScreen(catalog, session, send) {
  const desk = new Desk(catalog, session, send, (changed) => {
    draw();
    if (changed) celebrate();
  });
  const [odds, previews] = [new Latest(askOdds, draw), new Latest(askPreview, draw)];
  const board = new Board(catalog.board, {
    pick: (at) => desk.pickCell(at),
    press(at, event) {
      const recruit = desk.recruitAt(at);
      if (recruit) desk.dragRecruit(recruit, event);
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
  const element = lasting(h("main", { class: "table camp" }));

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

  function celebrate() {
    const merged = desk.view.events.findLast((event) => event.type === "merged");
    const recruit = desk.recruit(merged?.recruit);
    if (!recruit) return;
    toast(t().merged(say(recruit.piece.name), "★".repeat(recruit.piece.stars)));
    const seat = element.querySelector(`[data-recruit="${recruit.uid}"]`);
    confetti((recruit.at ? board.cell(recruit.at) : seat) ?? board.element, 18, 130);
  }

  function draw() {
    const { teams, recruits, opponents, relic_choices } = desk.view;
    const fielded = recruits.filter(({ at }) => at);
    const cards = [...fielded.map(({ piece }) => piece), ...opponents];
    const pieces = [...teams.left.units, ...teams.right.units].map(({ at }, id) =>
      standing(cards[id], id, id < fielded.length ? "left" : "right", at),
    );
    const opponent = desk.selected("opponent");
    const own = fielded.findIndex(({ uid }) => uid === desk.selected("recruit"));
    const id = opponent === null ? own : fielded.length + opponent;
    const paired = fielded.length > 0 && opponents.length > 0;
    const question = { setup: { ...teams, seed: PREVIEW_SEED }, beat: 0, piece: id };
    const preview = paired && id >= 0 ? previews.get(question) : null;
    const inviting = desk.selected("recruit") !== null;
    board.show(pieces, { selected: id, targets: preview?.candidates, inviting });
    const launch = [
      oddsBar(paired ? odds.get(teams) : null),
      button(common().fight, fight, {
        kind: "primary",
        shortcut: "F",
        disabled: !session.allows({ do: "fight" }),
        "data-key": "fight",
      }),
      warnings(pieces.slice(0, fielded.length), (piece) =>
        desk.select({ kind: "recruit", key: fielded[piece.id].uid }),
      ),
    ];
    const lookedAt = `detail-${desk.selection?.kind}-${desk.selection?.key}`;
    render(
      element,
      h(
        "div",
        { class: "field" },
        h("div", { class: "status" }, statusBar(catalog, desk.view)),
        h("div", { class: "stage" }, board.element),
        h("div", { class: "reserves" }, reserves(desk)),
        h("div", { class: "market" }, relic_choices.length ? relicChoice(desk) : shop(desk)),
      ),
      h(
        "div",
        { class: "sidebar" },
        h("div", { class: "launch" }, launch),
        h("div", { class: "lesson" }, sizeNotice(desk.view) ?? currentHint(catalog, desk.view)),
        h(
          "div",
          { class: ["detail", inviting && "own"], "data-key": lookedAt },
          details(desk, pieces, paired && id >= 0 ? preview : t().notFighting),
        ),
      ),
    );
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const [key, offer] = [event.key.toLowerCase(), desk.selected("offer")];
    const slot = Number(key) - 1;
    if (key === "escape") desk.select(null);
    else if (desk.view.relic_choices.length) {
      if (desk.view.relic_choices[slot]) desk.act({ do: "choose_relic", choice: slot });
    } else if (desk.view.offers[slot]) desk.select({ kind: "offer", key: slot });
    else if (key === "b" && offer !== null) desk.buy(offer);
    else if (key === "l" && offer !== null) desk.act({ do: "lock", offer });
    else if (key === "r") desk.act({ do: "reroll" }, null);
    else if (key === "f") fight();
  }

  return { element, draw, onKey };
}
