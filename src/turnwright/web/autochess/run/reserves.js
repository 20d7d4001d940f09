// The bench and the hand.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button } from "../../shell/ui.js";
import { lookUp } from "../parts/catalog.js";
import { growthMark } from "../parts/growth.js";
import { plainShort } from "../parts/short.js";
import { nameTag, starsOf } from "../parts/token.js";
import { dragCard, dragRecruit } from "./dragging.js";
import { t } from "./strings.js";

/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export function reserves(desk) {
  const { recipes, run } = desk.catalog;
  const benched = desk.view.recruits
    .filter(({ at }) => !at)
    .map((recruit) => {
      const { uid, piece } = recruit;
      const face = [piece.icon, starsOf(piece.stars), growthMark(piece), nameTag(desk.tagOf(recruit))];
      return button(face, () => desk.pickRecruit(recruit), {
        class: ["seat", `tier-${piece.tier}`],
        title: say(piece.name),
        "aria-label": say(piece.name),
        "aria-pressed": desk.selected("recruit") === uid,
        "data-key": `recruit-${uid}`,
        "data-recruit": uid,
        onpointerdown: (press) => dragRecruit(desk, recruit, press),
      });
    });
  const cards = desk.view.hand.map(({ id }, index) => {
    const recipe = lookUp(recipes, id);
    const { icon, name, consumable } = recipe;
    return button(icon, () => desk.select({ kind: "card", key: index }), {
      class: ["seat card", consumable && "consumable"],
      title: `${say(name)}\n${plainShort(recipe)}`,
      "aria-label": say(name),
      "aria-pressed": desk.selected("card") === index,
      "data-key": `card-${index}`,
      onpointerdown: (press) => dragCard(desk, index, icon, press),
    });
  });
  return [rack("bench", benched, run.bench_size), rack("hand", cards, run.hand_size)];
}

/**
 * A smaller team overfills the bench, and an old save can hold too many cards.
 * @param {"bench" | "hand"} name
 * @param {HTMLElement[]} seats
 * @param {number} size
 */
function rack(name, seats, size) {
  const vacant = Array.from({ length: size - seats.length }, () => h("span", { class: "seat" }));
  const count = seats.length > size ? `${size}+${seats.length - size}` : `${seats.length}/${size}`;
  return h(
    "section",
    { class: ["rack", name], "aria-label": t()[name] },
    h("h2", {}, h("span", {}, t()[name]), " ", h("span", {}, count)),
    h("div", {}, seats, vacant),
  );
}
