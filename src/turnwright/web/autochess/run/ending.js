// The screen after a run: how far it went, and what to try next.

import { exportButton, savedReplay } from "../../replay/export.js";
import { creditsButton } from "../../shell/brand.js";
import { h, lasting, render } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { hasOwnTitle, identity } from "../../shell/identity.js";
import { button } from "../../shell/ui.js";
import { t as challengeWords } from "../challenge/strings.js";
import { codeBox } from "../parts/codes.js";
import { noteBest } from "./bests.js";
import { confetti } from "./celebrate.js";
import { t } from "./cover-strings.js";
import { sandboxWith } from "./covers.js";
import { dayList } from "./days.js";
import { parade } from "./parade.js";

/**
 * @param {import("../types.js").Catalog["run"]} rules
 * @param {import("./session.js").Session} run
 * @param {{begin: (difficulty: string, seed?: string | null) => void, rewatch: (day: number) => void,
 *   challenges: import("../challenge/flow.js").Challenges, compare: () => unknown}} handlers
 */
export function endingScreen({ difficulties, wins_needed }, run, { begin, rewatch, challenges, compare }) {
  const { view, ticket } = run;
  const { difficulty, wins, results, seed, code, challenger } = view;
  const outcome = view.outcome ?? "lost";
  const element = lasting(h("main", { class: ["cover", "ending", outcome] }));
  const best = noteBest(run);
  const levels = Object.keys(difficulties);
  const harder = outcome === "won" && levels[levels.indexOf(difficulty) + 1];

  function challenge() {
    if (outcome === "won") return harder ? t().tougher : t().otherTeam;
    if (wins === 0) return t().tip;
    if (best.run === ticket.id) return t().newBest(wins_needed - wins);
    return best.wins > wins ? t().bestToBeat(best.wins) : t().short(wins_needed - wins);
  }

  function nextRuns() {
    const again = button(t().playAgain, () => begin(difficulty), { kind: harder ? undefined : "primary", "data-key": "again" });
    if (harder) {
      return [button(t().takeOn(say(difficulties[harder])), () => begin(harder), { kind: "primary", "data-key": "harder" }), again];
    }
    const rematch = () => (challenger ? challenges.retry(run) : begin(difficulty, seed));
    return [again, button(t().rematch, rematch, { title: t().rematchIs, "data-key": "rematch" })];
  }

  function draw() {
    render(
      element,
      h(
        "section",
        {},
        parade(view.recruits.filter(({ at }) => at).map(({ piece }) => piece)),
        h("h2", {}, t().ending[outcome]),
        h("p", { class: "muted" }, t().summary(wins, results.length, say(difficulties[difficulty]))),
        dayList(results, rewatch),
      ),
      h(
        "section",
        {},
        h("p", { class: "challenge" }, challenge()),
        h("div", { class: "next-runs" }, nextRuns()),
        h(
          "div",
          { class: "rivalry" },
          button(challenger ? challengeWords().back : challengeWords().challenge, () => challenges.send(run), { "data-key": "challenge" }),
          challenger && button(challengeWords().sideBySide, compare, { "data-key": "compare" }),
        ),
        code && codeBox(code),
        h(
          "div",
          { class: "byways" },
          code && h("a", { class: "button quiet", href: sandboxWith({ left: code }) }, t().toSandbox),
          exportButton(() => savedReplay({ ...ticket, kind: "run" })),
          creditsButton(),
        ),
        h("small", { class: "muted" }, hasOwnTitle && `${say(identity.title)} · `, t().seed(seed ?? "")),
      ),
    );
  }
  return { element, draw, start: () => outcome === "won" && confetti(element, 60, 420) };
}
