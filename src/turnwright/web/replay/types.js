/** @import { Answer, Models } from "../shell/routes.js" */

/**
 * @typedef {Models["RecordedFight"]} Fight
 * @typedef {Models["RunReplay"]} RunReplay
 * @typedef {Answer<"POST /replays/read">} Replay
 * @typedef {{kind: "forest" | "run", id: string, token: string}} Saved
 * @typedef {{element: HTMLElement, draw: () => void, start: () => void, stop: () => void,
 *   onKey: (event: KeyboardEvent) => unknown}} Screen
 */

export {};
