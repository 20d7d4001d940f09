import { pageAddress } from "../shell/addresses.js";
import { coverPicture, credits, gameName, isOwnGame } from "../shell/brand.js";
import { holdsOnlyPlayersLink } from "../shell/credentials.js";
import { byId, h, render } from "../shell/dom.js";
import { isPublished } from "../shell/host.js";
import { onLanguageChange, say } from "../shell/i18n.js";
import { identity, isOffered, onlyGame, STAY } from "../shell/identity.js";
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

const ART = { forest: forestArt, autochess: autochessArt };

/** @param {keyof typeof ART} game */
function card(game) {
  const isShipped = identity.base === "shipped";
  return h(
    "a",
    { class: ["game-card", game], href: pageAddress(`${game}/`) },
    isShipped && !identity.cover && ART[game](),
    h("h2", {}, gameName(game)),
    h("p", { class: "muted" }, game === "forest" && !isShipped ? t().anyMaze : t().pitches[game]),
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
    mayStartGames() && h("nav", {}, /** @type {const} */ (["forest", "autochess"]).filter(isOffered).map(card)),
    isShared() && sharingPanel(draw),
    savesPanel("own", games.filter(({ seats }) => seats.length > 0), list),
    !mayStartGames() && h("section", { class: "panel welcome" }, h("h2", {}, t().guest), h("p", {}, holdsOnlyPlayersLink() ? t().oldLink : t().guestMay)),
    savesPanel("others", games.filter(({ seats }) => seats.length === 0), list),
    tools(),
  ];
}

function draw() {
  document.title = say(identity.title);
  const tagline = identity.tagline ? say(identity.tagline) : !isOwnGame && !onlyGame && t().tagline;
  const title = h(
    "header",
    { class: [isOwnGame && "own"] },
    h("h1", {}, say(identity.title)),
    languageSwitch(),
    tagline && h("p", { class: "tagline" }, tagline),
  );
  const hasScenery = identity.base === "shipped" && !identity.colours.background;
  render(byId("app"), hasScenery && skyline(), title, h("main", {}, coverPicture(), isKnown && [offers(), credits()]));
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

// A published game's own page is its front page already.
if (onlyGame && !isPublished && location.hash !== STAY) {
  location.replace(pageAddress(`${onlyGame}/${location.search}${location.hash}`));
} else {
  onLanguageChange(draw);
  draw();
  // Also fires when Back brings the page out of the browser's cache, with its list out of date.
  addEventListener("pageshow", load);
}
