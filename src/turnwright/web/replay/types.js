/** @import { Text } from "../shell/i18n.js" */

/**
 * @typedef {{left: object, right: object, seed: string,
 *   record: import("../autochess/types.js").BattleRecord}} Fight
 * @typedef {{kind: "forest", record: import("../forest/record.js").MatchRecord}} ForestReplay
 * @typedef {{kind: "run", seed: string, difficulty_name: Text, outcome: "won" | "lost",
 *   days: Fight[], content: string}} RunReplay
 * @typedef {{kind: "battle", battle: Fight, content: string}} BattleReplay
 * @typedef {ForestReplay | RunReplay | BattleReplay} Replay
 * @typedef {{kind: "forest" | "run", id: string, token: string}} Saved
 * @typedef {{element: HTMLElement, draw: () => void, start: () => void, stop: () => void,
 *   onKey: (event: KeyboardEvent) => unknown}} Screen
 */

export {};
