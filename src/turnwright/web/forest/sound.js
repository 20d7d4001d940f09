// Optional sound, made on the spot from tones and noise. It tells nothing that the page does not.

import { recall, remember } from "../shell/storage.js";

const SAVED_CHOICE = "forest.sound";
const SECONDS_APART = 0.16;
const MOST_AT_ONCE = 4;
/** @type {Record<string, number>} */
const PAN = { west: -0.9, east: 0.9 };

/**
 * Each note is a wave, its pitch at the start and the end, its length, loudness and delay.
 * @typedef {[OscillatorType | "noise", number, number, number, number, number?]} Note
 * @type {Record<string, Note[]>}
 */
const CUES = {
  moved: [["noise", 500, 250, 0.07, 0.25], ["noise", 420, 220, 0.07, 0.2, 0.13]],
  hid: [["noise", 1400, 300, 0.35, 0.12]],
  explored: [["noise", 1800, 900, 0.22, 0.14], ["triangle", 660, 660, 0.25, 0.07, 0.16]],
  equipped: [["triangle", 330, 440, 0.08, 0.15]],
  reloaded: [["square", 900, 500, 0.03, 0.06], ["square", 700, 300, 0.04, 0.06, 0.1]],
  heard: [["sine", 85, 45, 0.16, 0.6], ["sine", 75, 40, 0.2, 0.45, 0.22], ["noise", 900, 600, 0.3, 0.1]],
  encounter_began: [["sawtooth", 110, 104, 0.7, 0.1], ["sawtooth", 156, 147, 0.7, 0.08]],
  struck: [["noise", 3200, 500, 0.14, 0.4]],
  trap_sprung: [["square", 1200, 90, 0.12, 0.2]],
  room_closed: [["noise", 220, 50, 0.9, 0.5]],
  goal_reached: [["triangle", 523, 784, 0.4, 0.12]],
  wounded: [["sawtooth", 220, 70, 0.25, 0.14]],
  death_announced: [["sine", 196, 194, 1.6, 0.22], ["sine", 466, 462, 1.1, 0.07]],
  match_ended: [["triangle", 262, 262, 1.2, 0.14], ["triangle", 392, 392, 1.4, 0.12, 0.25]],
};

/** @type {AudioContext | null} */
let audio = null;

export function soundIsOn() {
  return recall(SAVED_CHOICE) === true;
}

export function toggleSound() {
  remember(SAVED_CHOICE, !soundIsOn());
  playCues([{ type: "equipped" }]);
}

/** @param {import("./types.js").GameEvent["data"][]} events */
export function playCues(events) {
  if (!soundIsOn()) return;
  const audible = events.filter(({ type }) => Object.hasOwn(CUES, type)).slice(-MOST_AT_ONCE);
  for (const [n, { type, directions = [] }] of audible.entries()) {
    const pan = /** @type {string[]} */ (directions).reduce((sum, direction) => sum + (PAN[direction] ?? 0), 0);
    for (const note of CUES[type]) play(note, n * SECONDS_APART, pan);
  }
}

/**
 * @param {Note} note
 * @param {number} after seconds
 * @param {number} pan
 */
function play([wave, from, to, seconds, loudness, delay = 0], after, pan) {
  audio ??= new AudioContext();
  audio.resume();
  const start = audio.currentTime + after + delay;
  const source = wave === "noise" ? noise(audio, seconds) : new OscillatorNode(audio, { type: wave });
  const filter = new BiquadFilterNode(audio, { frequency: 2400 });
  const { frequency } = source instanceof OscillatorNode ? source : filter;
  frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
  const side = new StereoPannerNode(audio, { pan });
  source.connect(filter).connect(fade).connect(side).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * @param {AudioContext} context
 * @param {number} seconds
 */
function noise(context, seconds) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  return new AudioBufferSourceNode(context, { buffer });
}
