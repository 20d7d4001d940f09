// The maze: as far as one character knows it, or whole.

import { svg } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { targets } from "./aim.js";
import { TIDING_ICONS, effectWords } from "./effect-words.js";
import { CELL, figure, floor, lightGradient, mark, place, sound, tapArea, woods } from "./shapes.js";
import { ARROWS, signs } from "./signs.js";
import { t } from "./strings.js";
import { terrain } from "./terrain.js";
import { STEPS } from "./turn.js";
import { viewport } from "./viewport.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Aim, Command, Position, View, World } from "./types.js" */

const MARGIN = 68;
// A Chinese character counts as two.
const NAME_TAG_LETTERS = 8;
const NAME_TAG_HEIGHT = 26;
// From a room's middle, the best first.
const NAME_TAG_LINES = [48, -26, 22, 74, -52];

/** @type {{from: Position, to: Position} | null} */
let lastStep = null;

/**
 * @param {View} view
 * @param {Command[]} offers
 * @param {(command: Command) => void} act
 * @param {Aim | null} [aim]
 * @param {(room: Position) => void} [peek] for a tap that gives no command
 */
export function map(view, offers, act, aim, peek) {
  const drawn = picture(
    view,
    "map",
    t().mapLabel(view.rooms.filter(({ visited }) => visited).length, view.width * view.height),
    woods(view, view.me.at),
    reach(view),
    terrain(view),
    landmarks(view),
    tidings(view),
    view.sightings.map(({ id, at }) => place(at, {}, stranger(view, id, 0))),
    (view.events ?? []).filter(({ data }) => data.type === "died").map(({ data }) => grave(data.at)),
    player(view),
    peek && !aim && anyRoom(view, peek),
    aim ? targets(offers, aim, act) : offers.map((offer) => step(offer, act)),
  );
  return viewport(drawn, focusOn(view, aim?.do === "throw" ? aim.to : view.me.at), view.round);
}

/**
 * @param {View} view
 * @param {(room: Position) => void} peek
 */
function anyRoom({ width, height }, peek) {
  /** @param {MouseEvent & {currentTarget: Element}} click */
  const onclick = ({ currentTarget, clientX, clientY }) => {
    const box = currentTarget.getBoundingClientRect();
    peek([Math.floor(((clientX - box.x) / box.width) * width), Math.floor(((clientY - box.y) / box.height) * height)]);
  };
  return svg("rect", { class: "tap", x: -CELL / 2, y: -CELL / 2, width: width * CELL, height: height * CELL, onclick });
}

/**
 * @param {Command} offer
 * @param {(command: Command) => void} act
 */
function step(offer, act) {
  return offer.do === "move" && place(offer.to, { class: "step", onclick: () => act(offer) }, floor(), tapArea());
}

/**
 * What effects have told of rooms. It fades with age, as clues do.
 * @param {View} view
 */
function tidings(view) {
  return view.tidings.map(({ kind, at, age }) => {
    const look = { class: "tiding", x: { people: -24, alert: 0, loot: 24 }[kind], y: -26, opacity: Math.max(0.3, 1 - age * 0.13) };
    return place(at, {}, mark(TIDING_ICONS[kind], signs().clue(effectWords().tidings[kind], age), look));
  });
}

/**
 * @param {World} world
 * @param {View["characters"]} characters from anyone's view, as the world's have no icons
 * @param {Position} focus kept in view if the map is too large
 */
export function wholeMap(world, characters, focus) {
  const living = world.everyone.filter(({ life }) => life > 0);
  const lines = nameTagLines(living.map(({ at }) => at));
  const figures = living.map((someone, n) => {
    const { id, at, hidden } = someone;
    const together = living.filter((other) => `${other.at}` === `${at}`);
    const aside = together.indexOf(someone) - (together.length - 1) / 2;
    const [name, icon] = [say(characters[id].name), characters[id].icon];
    const [look, x] = [hidden ? "someone hiding" : "someone", aside * 30];
    return place(
      at,
      { class: `seat-${id % 8}` },
      icon ? mark(icon, name, { class: `${look} creature`, x, y: 13 }) : figure(look, x, name),
      svg("text", { class: "name-tag", y: lines[n] }, abridged(name)),
    );
  });
  const graves = world.everyone.filter(({ life }) => life <= 0).map(({ at }) => grave(at));
  const drawn = picture(world, "map whole", t().seeEverything, woods(world), rulers(world), terrain(world), graves, figures);
  return viewport(drawn, focusOn(world, focus), 0);
}

/**
 * A tag may be wider than its room, so each takes a line that its neighbours have left free.
 * @param {Position[]} rooms
 */
function nameTagLines(rooms) {
  /** @type {{column: number, y: number}[]} */
  const taken = [];
  return rooms.map(([column, row]) => {
    const near = taken.filter((tag) => Math.abs(tag.column - column) <= 1);
    const isFree = (/** @type {number} */ line) => near.every(({ y }) => Math.abs(row * CELL + line - y) >= NAME_TAG_HEIGHT);
    const line = NAME_TAG_LINES.find(isFree) ?? 0;
    taken.push({ column, y: row * CELL + line });
    return line;
  });
}

/** @param {string} name */
function abridged(name) {
  const widths = [...name].map((letter) => (letter > "\u2e7f" ? 2 : 1));
  let room = NAME_TAG_LETTERS;
  const fitting = [...name].filter((_, place) => (room -= widths[place]) >= 0);
  return room >= 0 ? name : `${fitting.slice(0, -1).join("")}…`;
}

/**
 * The style sheet gives it a size, from how many rooms it spans.
 * @param {{width: number, height: number}} size
 * @param {string} look
 * @param {string} label
 * @param {...Child} layers
 */
function picture({ width, height }, look, label, ...layers) {
  const [across, down] = [length(width), length(height)];
  const frame = { viewBox: `${-MARGIN} ${-MARGIN} ${across} ${down}`, style: { "--across": across / CELL, "--down": down / CELL } };
  return svg("svg", { class: look, ...frame, role: "img", "aria-label": label }, lightGradient(), ...layers);
}

/**
 * @param {{width: number, height: number}} size
 * @param {Position} room
 */
function focusOn({ width, height }, [x, y]) {
  return [(x * CELL + MARGIN) / length(width), (y * CELL + MARGIN) / length(height)];
}

/** @param {number} rooms */
function length(rooms) {
  return (rooms - 1) * CELL + 2 * MARGIN;
}

/**
 * Numbers along two edges, since a record's lines name rooms by their coordinates.
 * @param {World} world
 */
function rulers({ width, height }) {
  return svg(
    "g",
    { class: "rulers" },
    Array.from({ length: width }, (_, x) => svg("text", { x: x * CELL, y: 26 - MARGIN }, x)),
    Array.from({ length: height }, (_, y) => svg("text", { x: 15 - MARGIN, y: y * CELL + 8 }, y)),
  );
}

/**
 * Outlines the rooms from which the character's light and noise can be noticed.
 * @param {View} view
 */
function reach({ noticed_from: rooms }) {
  const inside = new Set(rooms.map(String));
  return rooms.map(([x, y]) => {
    const edges = [[1, 0], [-1, 0], [0, 1], [0, -1]]
      .filter(([dx, dy]) => !inside.has(`${[x + dx, y + dy]}`))
      .map(([dx, dy]) => (dx ? `M${dx * 50} -50v100` : `M-50 ${dy * 50}h100`));
    return place(
      [x, y],
      {},
      svg("rect", { class: "reach", x: -50, y: -50, width: CELL, height: CELL }),
      svg("path", { class: "reach-edge", d: edges.join("") || "M0 0" }),
    );
  });
}

/**
 * Where the story leads, and where supplies fall.
 * @param {View} view
 */
function landmarks({ story, countdown, rooms }) {
  const goals = (story?.goals ?? []).flatMap(({ at, visits = [], reached, text }) => {
    const ring = () => svg("circle", { class: "goal", r: 46 }, svg("title", {}, say(text)));
    const places = [at, ...visits.filter(({ visited }) => !visited).map((visit) => visit.at)];
    return places.map((room) => room && !reached && place(room, {}, ring()));
  });
  const drops = countdown.map(({ at, icon, name, state }) => {
    const emptied = state !== "coming" && rooms.some((room) => `${room.at}` === `${at}` && room.bare);
    return at && !emptied && place(at, {}, mark(icon, say(name), { class: "door", x: 26, y: -18 }));
  });
  return [...goals, ...drops];
}

/** @param {View} view */
function needle({ compass }) {
  const eighths = Object.keys(ARROWS).indexOf(compass?.bearing ?? "");
  const transform = `rotate(${eighths * 45})`;
  return eighths >= 0 && svg("path", { class: "needle", d: "M0-50l8 15-8-4-8 4z", transform });
}

/**
 * @param {View} view
 * @param {number} id
 * @param {number} x
 */
function stranger({ characters }, id, x) {
  const { icon, name, wanderer } = characters[id];
  if (icon) return mark(icon, say(name), { class: "creature", x, y: 13 });
  return figure(wanderer ? "prowler" : "stranger", x, say(name));
}

/** @param {Position} at */
function grave(at) {
  return place(at, { class: "grave" }, svg("text", { x: -19, y: 27 }, "💀"));
}

/** @param {View} view */
function player(view) {
  const { me, hints, others } = view;
  if (!lastStep || `${lastStep.to}` !== `${me.at}`) lastStep = { from: lastStep?.to ?? me.at, to: me.at };
  const [dx, dy] = lastStep.from.map((value, axis) => `${(value - me.at[axis]) * CELL}px`);
  if (me.life <= 0) return place(me.at, { class: "fallen" }, floor(), svg("text", { y: 14 }, "💀"));
  const company = view.encounter ? [view.encounter.opponent] : others;
  return place(
    me.at,
    { class: "player" },
    svg(
      "g",
      { class: "walk", "data-key": `walk:${me.at}`, style: { "--from": `${dx} ${dy}` } },
      svg("circle", { class: "light", r: 85 + 55 * me.exploration, fill: "url(#light)" }),
      figure(me.hidden ? "me hiding" : "me", company.length ? -14 : 0, t().you),
    ),
    company.map(({ id }, n) => stranger(view, id, 16 + n * 9)),
    hints.map(sound),
    view.glows.map((way) => svg("circle", { class: "glow", r: 13, cx: STEPS[way][0] * 52, cy: STEPS[way][1] * 52 })),
    needle(view),
  );
}
