// What a guest gets in place of a new match, which an invitation alone cannot start.

import { masthead } from "../shell/brand.js";
import { h } from "../shell/dom.js";
import { defineStrings } from "../shell/i18n.js";
import { homeAddress } from "../shell/identity.js";
import { button, homeName } from "../shell/ui.js";
import { t } from "./strings.js";

const words = defineStrings(
  { guest: "You are a guest here. Ask your host for an invitation, or for the player's link to start matches of your own." },
  { guest: "你是这里的客人。请向房主索取对局邀请；有了玩家链接，你也可以自己开局。" },
);

export function homeLink() {
  return h("a", { class: "button primary", href: homeAddress(), "data-key": "leave" }, homeName());
}

/** @param {(() => void) | null} resume goes back to a match in progress */
export function guestScreen(resume) {
  return h(
    "main",
    { class: "start" },
    masthead(null, t().motto),
    h("p", { class: "muted" }, words().guest),
    resume ? button(t().resume, resume, { kind: "primary", "data-key": "resume" }) : homeLink(),
  );
}
