// A card's short form, with the full text behind it.

import { h } from "../../shell/dom.js";
import { language, say } from "../../shell/i18n.js";
import { t } from "../strings.js";
import { keyword } from "./keywords.js";

/** @import { Card, ShortCard } from "../types.js" */

/** A result, or an entry of an older replay, has only its full text. @param {Pick<Card, "card" | "short">} card */
export function cardText({ card, short }) {
  if (!short) return h("p", { class: "card-text" }, say(card));
  const more = keyword("…", say(card), { kind: "whole", title: t().fullText });
  return h("p", { class: "card-text short-card" }, ...shortWords(short), " ", more);
}

/** @param {ShortCard} short */
export function shortWords({ text, labels }) {
  return [
    ...text[language()].map((span) => (span.help ? keyword(span.text, span.help) : span.text)),
    ...labels[language()].flatMap((span) => [" ", keyword(span.text, span.help, { kind: "label" })]),
  ];
}

/** For where nothing can be tapped, such as inside a button. @param {Pick<Card, "card" | "short">} card */
export function plainShort({ card, short }) {
  return short ? short.text[language()].map(({ text }) => text).join("") : say(card);
}
