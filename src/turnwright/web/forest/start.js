// The choice of a ruleset, before a match.

import { creditsButton, masthead } from "../shell/brand.js";
import { h } from "../shell/dom.js";
import { isPublished } from "../shell/host.js";
import { say } from "../shell/i18n.js";
import { identity } from "../shell/identity.js";
import { button } from "../shell/ui.js";
import { mayStartGames } from "../shell/visitor.js";
import { company } from "./company.js";
import { guestScreen } from "./guest.js";
import { strengthMenu } from "./strength.js";
import { t } from "./strings.js";

/** @import { RulesetCard } from "./types.js" */

/**
 * @param {RulesetCard[]} rulesets the standard one first
 * @param {(ruleset: string) => void} start
 * @param {() => void} gather sets up a match with friends
 * @param {HTMLElement} daily the button for today's seed
 * @param {{over: boolean, resume: () => void} | null} last the match that was left for this screen
 */
export function startScreen(rulesets, start, gather, daily, last) {
  if (!mayStartGames()) return guestScreen(last && last.resume);
  const choices = rulesets.map((ruleset, place) =>
    button(describe(ruleset), () => start(ruleset.id), {
      class: ["button ruleset", place === 0 && "first"],
      "data-key": `ruleset:${ruleset.id}`,
    }),
  );
  return h(
    "main",
    { class: "start" },
    h(
      "header",
      {},
      masthead(identity.base === "shipped" && h("p", { class: "emblem", "aria-hidden": true }, "🌲🔥🌲"), t().motto),
      h("p", { class: "muted" }, last && !last.over ? t().matchKept : rulesets.length > 1 ? t().chooseRuleset : t().tapToBegin),
      last &&
        button(last.over ? t().lastEnding : t().resume, last.resume, {
          kind: last.over ? undefined : "primary",
          "data-key": "resume",
        }),
    ),
    h("div", { class: "rulesets" }, choices),
    h("footer", {}, strengthMenu(), h("div", { class: "ways" }, daily, !isPublished && button(`👥 ${company().title}`, gather, { "data-key": "friends" }), creditsButton())),
  );
}

/** @param {RulesetCard} ruleset */
function describe({ name, blurb, width, height, humans, drawn, story }) {
  const facts = [(drawn ? t().drawnMap : t().randomMaze)(width, height), t().humans(humans), story && say(story)];
  return [
    h("strong", {}, say(name)),
    h("span", {}, say(blurb)),
    h("small", { class: "muted" }, facts.filter(Boolean).join(" · ")),
  ];
}
