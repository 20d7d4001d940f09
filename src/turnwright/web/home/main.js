import { byId, h, render } from "../shell/dom.js";
import { onLanguageChange } from "../shell/i18n.js";
import { languageSwitch } from "../shell/ui.js";
import { autochessArt, forestArt, skyline } from "./art.js";
import { drawSaves, loadSaves, savesPanel } from "./saves.js";
import { t } from "./strings.js";

/**
 * @param {"forest" | "autochess"} game
 * @param {SVGElement} art
 */
function card(game, art) {
  return h(
    "a",
    { class: ["game-card", game], href: `/${game}/` },
    art,
    h("h2", {}, t()[game].name),
    h("p", { class: "muted" }, t()[game].pitch),
    h("span", { class: "button primary" }, t().play),
  );
}

function draw() {
  render(
    byId("app"),
    skyline(),
    h("header", {}, languageSwitch()),
    h(
      "main",
      {},
      h("h1", {}, "Turnwright"),
      h("p", { class: "tagline" }, t().tagline),
      h("nav", {}, card("forest", forestArt()), card("autochess", autochessArt())),
      savesPanel,
    ),
  );
  drawSaves();
}

onLanguageChange(draw);
draw();
// Also fires when Back brings the page out of the browser's cache, with its list out of date.
addEventListener("pageshow", loadSaves);
