// The sandbox: set up any two teams, and watch them fight.

import { exportButton } from "../../replay/export.js";
import { pageAddress } from "../../shell/addresses.js";
import { api } from "../../shell/api.js";
import { gameName } from "../../shell/brand.js";
import { whileBusy } from "../../shell/busy.js";
import { byId } from "../../shell/dom.js";
import { onLanguageChange } from "../../shell/i18n.js";
import { button, showError } from "../../shell/ui.js";
import { battlePlayer, questionsAbout } from "../battle/player.js";
import { withCatalog } from "../parts/catalog.js";
import { barButton, barLink, drawFrame } from "../parts/frame.js";
import { t as common } from "../strings.js";
import { Draft } from "./draft.js";
import { scenarioButton } from "./scenario.js";
import { setupScreen } from "./setup.js";
import { t } from "./strings.js";
import { takeLinkedTeams } from "./teams.js";
import { takeTrial, workbenchAddress } from "./trial.js";

/** @import { Catalog } from "../types.js" */

const app = byId("app");

function freshSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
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
    const workbench = workbenchAddress();
    const controls = [
      workbench && barLink("🛠️", t().workbench, workbench, "workbench"),
      battle && barButton("✏️", t().edit, () => show(null), "edit"),
      !battle && !workbench && barLink("🏆", gameName("autochess"), pageAddress("autochess/"), "run"),
    ];
    drawFrame(app, common().sandbox, controls, (battle ?? placing).element);
    (battle ?? placing).draw();
  }

  /** @param {ReturnType<typeof battlePlayer> | null} next */
  function show(next) {
    battle?.stop();
    battle = next;
    draw();
    battle?.start();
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
