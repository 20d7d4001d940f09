// Setting up a match for several people.

import { h, render } from "../shell/dom.js";
import { submission } from "../shell/forms.js";
import { say } from "../shell/i18n.js";
import { dialog } from "../shell/ui.js";
import { company } from "./company.js";
import { strengthMenu } from "./strength.js";

/** @import { NewMatch, RulesetCard } from "./types.js" */

const MAX_NAME_LENGTH = 20;
const TIMERS = [0, 30, 60, 120, 300];

/**
 * @param {RulesetCard[]} rulesets
 * @param {(request: NewMatch) => Promise<unknown>} create a refusal leaves the form as it was filled
 */
export function askForFriends(rulesets, create) {
  const words = company();
  const chosen = { forest: 0, people: 2, bots: Math.max(0, rulesets[0].humans - 2), timer: 0 };
  /** @type {string[]} */
  const names = [];
  const { submit, fault, onsubmit } = submission(words.create, send);
  const form = h("form", { id: "friends", class: "friends", onsubmit: (event) => onsubmit(event).then(() => fault.scrollIntoView()) });
  // In the dialog's footer it is always in view, but a click that got there would close the dialog.
  submit.setAttribute("form", form.id);
  submit.addEventListener("click", (event) => event.stopPropagation());

  /**
   * @param {keyof typeof chosen} field
   * @param {number[]} values
   * @param {(value: number) => string} [describe]
   */
  function menu(field, values, describe = String) {
    const options = values.map((value) => h("option", { value, selected: value === chosen[field] }, describe(value)));
    const select = h("select", { onchange: ({ target }) => choose(field, Number(target.value)), "data-key": field }, options);
    return h("label", { class: field }, words[field], select);
  }

  /**
   * @param {keyof typeof chosen} field
   * @param {number} value
   */
  function choose(field, value) {
    chosen[field] = value;
    const { humans, most_seats } = rulesets[chosen.forest];
    chosen.people = Math.min(chosen.people, most_seats);
    if (field === "forest" || field === "people") chosen.bots = Math.max(0, humans - chosen.people);
    draw();
  }

  /** @param {number} place */
  function nameField(place) {
    const input = h("input", {
      value: names[place],
      maxlength: MAX_NAME_LENGTH,
      placeholder: words.optional,
      autocomplete: "off",
      "data-key": `name:${place}`,
      oninput: ({ target }) => (names[place] = target.value),
    });
    return h("label", {}, place === 0 ? words.yourName : words.friend(place), input);
  }

  function draw() {
    const most = rulesets[chosen.forest].most_seats;
    render(
      form,
      menu("forest", range(0, rulesets.length - 1), (place) => say(rulesets[place].name)),
      menu("timer", TIMERS, (seconds) => (seconds ? words.seconds(seconds) : words.noTimer)),
      chosen.timer > 0 && h("p", { class: "muted" }, words.timerHelp),
      menu("people", range(2, most)),
      menu("bots", range(0, most - chosen.people)),
      chosen.bots > 0 && strengthMenu(),
      range(0, chosen.people - 1).map(nameField),
      fault,
    );
  }

  async function send() {
    await create({
      ruleset: rulesets[chosen.forest].id,
      players: range(0, chosen.people - 1).map((place) => names[place] ?? ""),
      bots: chosen.bots,
      turn_seconds: chosen.timer || undefined,
      waiting_room: true,
    });
    box.close();
  }

  draw();
  const box = dialog(words.title, form, [submit]);
}

/**
 * @param {number} first
 * @param {number} last
 */
function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}
