// A challenge's link. All of it is in the fragment, which no host is sent.

import { linkFields, playersToken } from "../../shell/credentials.js";
import { reachableAddress } from "../../shell/qr.js";
import { visit } from "../../shell/visitor.js";

// Room for the longest code, in a request that no server refuses unread.
const MOST_SENT = 40_000;

/** What lets a friend start a run on a shared server. Needs `learnVisit`. */
export function admission() {
  return visit.role === "owner" ? visit.player_token : playersToken();
}

/**
 * The code comes last, since it marks its own end and a token does not.
 * @param {string} code
 */
export function linkTo(code) {
  const player = admission();
  return reachableAddress(`autochess/#${player ? `player=${player}&` : ""}challenge=${code}`);
}

/** Null unless the page was opened by a challenge's link. */
export function linkedChallenge() {
  return linkFields().challenge ?? null;
}

/** @param {string} text as pasted */
export function holdsChallenge(text) {
  return /T\s*W\s*C\s*\d/i.test(text.normalize("NFKC").replace(/\p{Cf}/gu, ""));
}

/** @param {string} text with a link or a code in it */
export function asMessage(text) {
  const start = Math.max(0, text.search(/TWC\d/i));
  return { message: text.slice(start, start + MOST_SENT).replace(/\p{Cs}/gu, "") };
}
