// The sandbox: set up any two teams, and watch them fight.

import { exportButton } from "../../replay/export.js";
import { api } from "../../shell/api.js";
import { whileBusy } from "../../shell/busy.js";
import { byId, h, render } from "../../shell/dom.js";
import { onLanguageChange } from "../../shell/i18n.js";
import { button, showError, topBar } from "../../shell/ui.js";
import { battlePlayer, questionsAbout } from "../battle/player.js";
import { withCatalog } from "../parts/catalog.js";
import { readCode } from "../parts/codes.js";
import { t as common } from "../strings.js";
import { SIDES } from "../types.js";
import { Draft } from "./draft.js";
import { scenarioButton } from "./scenario.js";
import { setupScreen } from "./setup.js";
import { t } from "./strings.js";
import { takeTrial } from "./trial.js";

/** @import { Catalog } from "../types.js" */

const app = byId("app");

function freshSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/**
 * `?left=CODE&right=CODE` places those teams, once: a reload must not undo later edits.
 * @param {Draft} draft
 */
async function takeLinkedTeams(draft) {
  const address = new URL(location.href);
  const teams = { ...draft.teams };
  for (const side of SIDES) {
    const code = address.searchParams.get(side);
    if (code) await readCode(code, side).then((team) => (teams[side] = team), showError);
    address.searchParams.delete(side);
  }
  draft.change(() => (draft.teams = teams));
  history.replaceState(null, "", address);
}

/** @param {Catalog} catalog */
async function open(catalog) {
  const draft = new Draft(catalog);
  await takeLinkedTeams(draft);
  takeTrial(draft);
  const asked = new URLSearchParams(location.search).get("seed") ?? "";
  // Chosen ahead, so that a preview is of the battle that will be fought.
  let seed = /^\d{1,19}$/.test(asked) ? asked : freshSeed();
  const setup = () => ({ ...draft.teams, seed });
  const placing = setupScreen(draft, setup, fight);
  /** @type {ReturnType<typeof battlePlayer> | null} */
  let battle = null;

  function draw() {
    const bar = topBar(common().sandbox, battle ? editButton() : runLink());
    render(app, h("div", {}, bar), h("div", {}, (battle ?? placing).element));
    (battle ?? placing).draw();
  }

  /** @param {ReturnType<typeof battlePlayer> | null} next */
  function show(next) {
    battle?.stop();
    battle = next;
    draw();
    scrollTo(0, 0);
    battle?.start();
  }

  function runLink() {
    return h("a", { class: "button quiet", href: "/autochess/" }, common().title);
  }

  function editButton() {
    return button(t().edit, () => show(null), { "data-key": "edit" });
  }

  function fight() {
    whileBusy(app, async () => {
      const fought = structuredClone(setup());
      const record = await api("POST /autochess/battles", { body: fought });
      seed = freshSeed();
      const onward = () => [
        button(t().again, fight, { kind: "primary", "data-key": "again" }),
        exportButton(() => api("POST /autochess/battles/replay", { body: fought }), true),
        scenarioButton(() => fought),
      ];
      show(battlePlayer(record, onward, questionsAbout(fought)));
    }).catch(showError);
  }

  onLanguageChange(draw);
  addEventListener("keydown", (event) => {
    if (!document.querySelector("dialog[open]")) (battle ?? placing).onKey(event);
  });
  show(null);
}

withCatalog(app, open);
