import { pageAddress } from "../shell/addresses.js";
import { byId, h, render } from "../shell/dom.js";
import { isPublished } from "../shell/host.js";
import { onLanguageChange } from "../shell/i18n.js";
import { untilAnswered } from "../shell/retry.js";
import { button, languageSwitch, showError } from "../shell/ui.js";
import { learnVisit, mayAddSaves, mayDesign, mayStartGames } from "../shell/visitor.js";
import { autochessArt, forestArt, skyline } from "./art.js";
import { importButton } from "./files.js";
import { loadGames } from "./games.js";
import { savesPanel } from "./saves.js";
import { explainSharing, isShared, sharingPanel } from "./sharing.js";
import { t } from "./strings.js";

/** Nothing is offered until the server has said who the visitor is. */
let isKnown = false;
/** @type {import("./games.js").Game[]} */
let games = [];

/**
 * @param {"forest" | "autochess"} game
 * @param {SVGElement} art
 */
function card(game, art) {
  return h(
    "a",
    { class: ["game-card", game], href: pageAddress(`${game}/`) },
    art,
    h("h2", {}, t()[game].name),
    h("p", { class: "muted" }, t()[game].pitch),
    h("span", { class: "button primary" }, t().play),
  );
}

function tools() {
  /** @type {(page: string, name: string) => HTMLElement} */
  const link = (page, name) => h("a", { class: "button", href: pageAddress(page) }, name);
  return h(
    "div",
    { class: "tools" },
    mayDesign() && [link("workbench/", t().workbench), link("lab/", t().lab)],
    link("replay/", t().openReplay),
    mayAddSaves() && importButton(load),
    isPublished && link("licences/", t().licences),
    mayDesign() && !isShared() && button(t().onPhone, explainSharing, { "data-key": "phone" }),
  );
}

function offers() {
  const list = { load, draw };
  return [
    mayStartGames() && h("nav", {}, card("forest", forestArt()), card("autochess", autochessArt())),
    isShared() && sharingPanel(draw),
    savesPanel("own", games.filter(({ seats }) => seats.length > 0), list),
    !mayStartGames() && h("section", { class: "panel welcome" }, h("h2", {}, t().guest), h("p", {}, t().guestMay)),
    savesPanel("others", games.filter(({ seats }) => seats.length === 0), list),
    tools(),
  ];
}

function draw() {
  const title = h("header", {}, h("h1", {}, "Turnwright"), languageSwitch(), h("p", { class: "tagline" }, t().tagline));
  render(byId("app"), skyline(), title, h("main", {}, isKnown && offers()));
}

async function load() {
  try {
    await untilAnswered(learnVisit);
    isKnown = true;
    draw();
    games = await untilAnswered(loadGames);
    draw();
  } catch (error) {
    showError(error);
  }
}

onLanguageChange(draw);
draw();
// Also fires when Back brings the page out of the browser's cache, with its list out of date.
addEventListener("pageshow", load);
