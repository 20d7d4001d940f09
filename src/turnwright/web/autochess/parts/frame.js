// What surrounds every auto chess screen: a bar on top, or a rail at the side on a phone held sideways.

import { fillScreen, h, render } from "../../shell/dom.js";
import { topBar } from "../../shell/ui.js";

/** @import { Child } from "../../shell/dom.js" */

/**
 * @param {HTMLElement} app
 * @param {string} title
 * @param {Child} controls
 * @param {HTMLElement | undefined} body it gets all the room that is left
 */
export function drawFrame(app, title, controls, body) {
  fillScreen(app);
  app.classList.add("framed");
  // For the bar's styles. With :has(), each change in the body would restyle every button.
  app.dataset.screen = body?.classList[0] ?? "";
  render(app, topBar(title, controls), h("div", { class: "screen-body" }, body));
}

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} key
 */
export function barButton(icon, label, onclick, key) {
  return h("button", { type: "button", onclick: () => onclick(), ...named(label, key) }, face(icon, label));
}

/**
 * @param {string} icon
 * @param {string} label
 * @param {string} href
 * @param {string} key
 */
export function barLink(icon, label, href, key) {
  return h("a", { href, ...named(label, key) }, face(icon, label));
}

/** @param {string} label @param {string} key */
function named(label, key) {
  return { class: "button quiet", "aria-label": label, title: label, "data-key": key };
}

/** The rail has room for the icon alone. @param {string} icon @param {string} label */
function face(icon, label) {
  return [h("span", { class: "bar-icon" }, icon), h("span", { class: "bar-word" }, label)];
}
