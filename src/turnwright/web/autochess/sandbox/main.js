// The sandbox: set up any two teams, and watch them fight.

import { api } from "../../shell/api.js";
import { byId, h, render } from "../../shell/dom.js";
import { onLanguageChange } from "../../shell/i18n.js";
import { button, showError, topBar } from "../../shell/ui.js";
import { battlePlayer } from "../battle/player.js";
import { t as common } from "../strings.js";
import { Draft } from "./draft.js";
import { setupScreen } from "./setup.js";
import { t } from "./strings.js";

/** @import { Catalog } from "../types.js" */

const app = byId("app");

function freshSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** @param {Catalog} catalog */
function open(catalog) {
  const draft = new Draft(catalog);
  const asked = new URLSearchParams(location.search).get("seed") ?? "";
  // Chosen ahead, so that a preview is of the battle that will be fought.
  let seed = /^\d{1,19}$/.test(asked) ? asked : freshSeed();
  const setup = () => ({ ...draft.teams, seed });
  const placing = setupScreen(draft, setup, fight);
  const [header, body] = [h("div"), h("div")];
  /** @type {ReturnType<typeof battlePlayer> | null} */
  let battle = null;

  function draw() {
    render(header, topBar(common().title, battle && editButton()));
    (battle ?? placing).draw();
  }

  /** @param {ReturnType<typeof battlePlayer> | null} next */
  function show(next) {
    battle?.stop();
    battle = next;
    render(body, (battle ?? placing).element);
    draw();
    scrollTo(0, 0);
    battle?.start();
  }

  function editButton() {
    return button(t().edit, () => show(null), { "data-key": "edit" });
  }

  async function fight() {
    if (app.ariaBusy === "true") return;
    app.ariaBusy = "true";
    try {
      const record = await api("/autochess/battles", { body: setup() });
      seed = freshSeed();
      show(
        battlePlayer(record, () =>
          button(t().again, fight, { kind: "primary", "data-key": "again" }),
        ),
      );
    } catch (error) {
      showError(error);
    } finally {
      app.ariaBusy = "false";
    }
  }

  render(app, header, body);
  onLanguageChange(draw);
  addEventListener("keydown", (event) => {
    if (!document.querySelector("dialog[open]")) (battle ?? placing).onKey(event);
  });
  show(null);
}

function load() {
  api("/autochess/catalog").then(open, (error) => {
    render(app, topBar(common().title, button(t().retry, load)));
    showError(error);
  });
}

load();
