// The start screen, which is also the menu.

import { pageAddress } from "../../shell/addresses.js";
import { creditsButton, masthead } from "../../shell/brand.js";
import { h, lasting, render } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button, dialog } from "../../shell/ui.js";
import { holdsChallenge } from "../challenge/links.js";
import { t as challengeWords } from "../challenge/strings.js";
import { t as lessonWords } from "../lesson/strings.js";
import { askToPaste, readCode, writeCode } from "../parts/codes.js";
import { t as common } from "../strings.js";
import { bestAt } from "./bests.js";
import { t } from "./cover-strings.js";
import { chooseDay } from "./days.js";
import { parade } from "./parade.js";

/** @import { Models } from "../../shell/routes.js" */
/** @typedef {Models["CoverView"]} Cover */

/**
 * @param {Cover} cover
 * @param {import("./session.js").Session | null} held the run that the browser holds
 * @param {{begin: (difficulty: string) => void, resume: () => unknown, learn: () => void,
 *   rewatch: (day: number) => void, daily: () => HTMLElement, invite: (text: string) => Promise<unknown>}} handlers
 */
export function startScreen({ parade: figures, run }, held, { begin, resume, learn, rewatch, daily, invite }) {
  const element = lasting(h("main", { class: "cover start" }));
  const [day, seen] = [held?.dayReached, held?.seenResults ?? []];

  /** @param {string} difficulty */
  function choose(difficulty) {
    if (!day) return begin(difficulty);
    const anew = button(t().abandon, () => begin(difficulty), { kind: "primary", "data-key": "anew" });
    dialog(t().newRun, h("p", {}, t().staysSaved), [anew]);
  }

  const fightCode = () =>
    askToPaste(common().fightCode, challengeWords().open, h("p", { class: "muted" }, t().eitherCode), async (text) => {
      if (holdsChallenge(text)) return invite(text);
      // The address gets the code alone, without the chat around it.
      const right = await writeCode(await readCode(text, "right"), "right");
      location.assign(sandboxWith({ left: held?.view.code ?? "", right }));
    });

  function draw() {
    const levels = Object.entries(run.difficulties).map(([id, name], index) => {
      const { wins } = bestAt(id);
      const face = [
        h("span", { "aria-hidden": true }, "⚔️".repeat(index + 1)),
        say(name),
        wins > 0 && h("small", {}, wins < run.wins_needed ? t().bestShort(wins) : `🏆 ${t().beaten}`),
      ];
      return button(face, () => choose(id), { "data-key": `begin-${id}` });
    });
    render(
      element,
      h("section", {}, masthead(parade(figures), t().motto), h("p", { class: "muted" }, t().pitch(run.wins_needed, run.lives))),
      h(
        "section",
        {},
        held &&
          h(
            "div",
            { class: "held-run" },
            button(day ? t().resume(day) : t().lastRun, resume, { kind: day ? "primary" : undefined, "data-key": "resume" }),
            seen.length > 0 && button(t().days, () => chooseDay(seen, rewatch), { "data-key": "days" }),
          ),
        h("h3", {}, t().newRun),
        h("div", { class: "levels" }, levels),
        daily(),
        h(
          "div",
          { class: "byways" },
          button(lessonWords().replay, learn, { kind: "quiet", "data-key": "learn" }),
          h("a", { class: "button quiet", href: sandboxWith({}) }, common().sandbox),
          button(common().fightCode, fightCode, { kind: "quiet", "data-key": "fight-code" }),
          creditsButton(),
        ),
      ),
    );
  }
  return { element, draw, cover: true };
}

/** @param {Record<string, string>} codes by side */
export function sandboxWith(codes) {
  const query = String(new URLSearchParams(codes));
  return pageAddress(`autochess/sandbox/${query && `?${query}`}`);
}
