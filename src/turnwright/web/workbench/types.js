// The shapes of what the server sends to the workbench, and of the draft.

/** @import { Text } from "../shell/i18n.js" */
/** @import { Entries, Path } from "./choices.js" */
/** @import { Difference, FieldPath } from "./fields.js" */

/** @typedef {"autochess" | "forest"} Game */
/** @typedef {{game: Game, section: string, id: string}} Place */
/** @typedef {{path: FieldPath, theirs: unknown}} Conflict a field that was changed elsewhere too */
/**
 * The changed fields are those in which `entry` differs from `base`, and null stands for no entry.
 * `keys` name the stored changes that this one came from.
 * @typedef {Place & {base: any, entry: any, conflicts: Conflict[], keys: string[]}} Change
 */
/** @typedef {{place: string, path: Path, text: Text}} Fault */
/** @typedef {Record<string, Record<string, Text>>} Cards */
/** @typedef {{faults: Fault[], warnings: Fault[], cards: Cards}} Verdict */
/** @typedef {{folder: string, stamp: string, faults: Fault[]}} Status */
/** @typedef {Place & {name: unknown, fields: Difference[]}} ChangedEntry */
/** @typedef {{number: number, source: "save" | "import", time: number, undone: boolean, entries: ChangedEntry[]}} Step */
/**
 * @typedef {object} Content
 * @property {Entries} entries
 * @property {Entries} shipped
 * @property {Entries} removed
 * @property {Record<string, Record<string, {section: string, id: string}[]>>} used_by
 * @property {Cards} cards
 * @property {Record<string, {name: Text, used_by: string[]}>} verbs
 */

export {};
