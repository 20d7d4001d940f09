// The page's names for a run's models.

/** @import { Models } from "../../shell/routes.js" */

/** @typedef {Models["RunCommand"]["command"]} Command */
/** @typedef {Models["EffectView"]} Effect */
/** @typedef {Models["OfferView"]} Offer */
/** @typedef {Models["RecruitView"]} Recruit */
/** @typedef {Models["RunView"]} RunView */
/**
 * What is being looked at. `key` is a recruit's uid, and otherwise a place in its list.
 * @typedef {{kind: "recruit" | "opponent" | "offer" | "card" | "relic" | "guide", key: number}} Selection
 */

export {};
