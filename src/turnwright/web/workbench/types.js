// The shapes of what the server sends to the workbench, and of the draft.

/** @import { Models } from "../shell/routes.js" */
/** @import { FieldPath } from "./fields.js" */

/** @typedef {Models["EntryChange"]["game"]} Game */
/** @typedef {{game: Game, section: string, id: string}} Place */
/** @typedef {{path: FieldPath, theirs: unknown}} Conflict a field that was changed elsewhere too */
/**
 * The changed fields are those in which `entry` differs from `base`, and null stands for no entry.
 * `keys` name the stored changes that this one came from.
 * @typedef {Place & {base: any, entry: any, conflicts: Conflict[], keys: string[]}} Change
 */
/** @typedef {Models["FaultView"]} Fault */
/** @typedef {Models["DraftVerdict"]} Verdict */
/** @typedef {Models["PackState"]} Status */
/** @typedef {Models["ChangedEntry"]} ChangedEntry */
/** @typedef {Models["StepView"]} Step */
/** @typedef {Models["GameContent"]} Content */

export {};
