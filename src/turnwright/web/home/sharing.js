// The player's link, which brings the games onto other devices.

import { h } from "../shell/dom.js";
import { copyField } from "../shell/forms.js";
import { preferHome, qrCode, reachableHomes } from "../shell/qr.js";
import { button, dialog, toast } from "../shell/ui.js";
import { visit } from "../shell/visitor.js";
import { t } from "./strings.js";

export function isShared() {
  return visit.player_token !== null;
}

/** @param {() => void} draw */
export function sharingPanel(draw) {
  const homes = reachableHomes();
  if (homes.length === 0) return h("section", { class: "panel" }, h("h2", {}, t().onPhone), h("p", {}, t().noNetwork));
  const link = `${homes[0]}#player=${visit.player_token}`;
  const choose = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    preferHome(target.value);
    draw();
  };
  const options = homes.map((home, place) => h("option", { value: home, selected: place === 0, "data-key": home }, new URL(home).host));
  return h(
    "section",
    { class: "panel sharing", "data-key": "sharing" },
    qrCode(link),
    h(
      "div",
      {},
      h("h2", {}, t().onPhone),
      h("p", {}, t().scanIt),
      h(
        "div",
        { class: "link" },
        h("input", { readonly: true, value: link, "aria-label": t().playersLink, "data-key": link }),
        button(t().copy, copyLink),
      ),
      homes.length > 1 && h("label", { class: "muted" }, t().otherAddress, h("select", { onchange: choose }, options)),
    ),
  );
}

async function copyLink() {
  const field = document.querySelector(".sharing input");
  if (field instanceof HTMLInputElement && (await copyField(field))) toast(t().copied);
}

export function explainSharing() {
  dialog(t().onPhone, [h("p", {}, t().howToShare), h("code", {}, "turnwright serve --host 0.0.0.0")]);
}
