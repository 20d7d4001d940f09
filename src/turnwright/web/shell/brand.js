// How the pages show whose game this is: its title, its cover and its credits.

import { h } from "./dom.js";
import { say } from "./i18n.js";
import { hasOwnTitle, identity, onlyGame } from "./identity.js";
import { pictureAddress } from "./pictures.js";
import { t } from "./strings.js";
import { button, dialog } from "./ui.js";

/** @import { Game } from "./identity.js" */

/** Whether the shipped games' own art and mottoes would be out of place. */
export const isOwnGame = hasOwnTitle || identity.base === "none";

/** @param {Game} game */
export function gameName(game) {
  if (game === onlyGame && hasOwnTitle) return say(identity.title);
  return game === "forest" && identity.base === "none" ? t().maze : t().games[game];
}

/** The title stands beside it, so it needs no words. A picture that cannot be loaded leaves no gap. */
export function coverPicture() {
  const onerror = (/** @type {{target: HTMLElement}} */ { target }) => (target.hidden = true);
  return identity.cover ? h("img", { class: "game-cover", src: pictureAddress(identity.cover), alt: "", onerror }) : null;
}

/**
 * What a start screen begins with.
 * @param {HTMLElement | false | null} emblem shown if there is no cover
 * @param {string} motto shown if the game has no title
 */
export function masthead(emblem, motto) {
  return [
    coverPicture() ?? emblem,
    h("h2", { class: [hasOwnTitle && "game-title"] }, hasOwnTitle ? say(identity.title) : motto),
    identity.tagline && h("p", { class: "game-tagline" }, say(identity.tagline)),
  ];
}

export function credits() {
  const { title, version, credits: makers } = identity;
  if (!makers) return null;
  return h("div", { class: "credits muted" }, h("p", {}, say(makers)), version && h("p", {}, `${say(title)} ${version}`));
}

export function creditsButton() {
  const show = () => dialog(say(identity.title), [coverPicture(), credits()]);
  return identity.credits && button(t().credits, show, { kind: "quiet", "data-key": "credits" });
}
