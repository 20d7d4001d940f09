// The links that a host hands out.

import { h } from "../shell/dom.js";
import { copyField } from "../shell/forms.js";
import { say } from "../shell/i18n.js";
import { qrCode, reachableHomes } from "../shell/qr.js";
import { button, dialog } from "../shell/ui.js";
import { company } from "./company.js";
import { invitationsOf, linkTo } from "./tickets.js";

/** @import { Ticket } from "./types.js" */

const COPIED_MS = 2000;

/** @param {Ticket} ticket the host's */
export function showInvitations(ticket) {
  dialog(company().links, invitationCards(ticket));
}

/**
 * @param {Ticket} ticket the host's
 * @param {number[]} [joined] the seats in the waiting room
 */
export function invitationCards(ticket, joined) {
  const words = company();
  const cards = invitationsOf(ticket).map(({ name, token }, place) =>
    card(say(name), linkTo({ id: ticket.id, token }), joined?.includes(place + 1)),
  );
  if (cards.length === 0) return h("div", { class: "invitations" }, h("p", { role: "note" }, words.linksElsewhere));
  return h(
    "div",
    { class: "invitations" },
    reachableHomes().length === 0 ? h("p", { role: "note" }, words.loopback) : h("p", { class: "muted" }, words.linksHelp),
    cards,
  );
}

/**
 * @param {string} name
 * @param {string} link
 * @param {boolean} [joined] unknown once play has begun
 */
function card(name, link, joined) {
  const words = company();
  // It rejects when the player closes the system's sheet.
  const share = () => navigator.share({ text: words.shareText(name), url: link }).catch(() => {});
  return h(
    "section",
    { class: ["invitation", joined && "joined"], "aria-label": name },
    qrCode(link),
    h(
      "div",
      { class: "details" },
      h("h3", {}, name),
      joined !== undefined && h("p", { class: "state" }, joined ? `✓ ${words.joined}` : words.notJoined),
      h("input", { readonly: true, value: link, "aria-label": words.linkOf(name), onfocus: ({ target }) => target.select() }),
      h(
        "div",
        { class: "sending" },
        h("button", { type: "button", class: "button", onclick: copy }, words.copy),
        "share" in navigator && button(words.share, share),
      ),
    ),
  );
}

/** @param {{target: HTMLElement}} event */
async function copy({ target }) {
  const field = target.closest(".invitation")?.querySelector("input");
  if (!field || !(await copyField(field))) return;
  target.textContent = company().copied;
  setTimeout(() => (target.textContent = company().copy), COPIED_MS);
}
