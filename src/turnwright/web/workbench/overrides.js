// On an item's page: what each ruleset plays in its place, and a form for that.

import { h } from "../shell/dom.js";
import { panel } from "../shell/ui.js";
import { addressOf } from "./catalog.js";
import { nameOf, named } from "./choices.js";
import { addMenu } from "./controls.js";
import { differences, laidOver, withValue } from "./fields.js";
import { field } from "./form.js";
import { changesTo, overridesOf } from "./inheritance.js";
import { reshape, row } from "./rows.js";
import { edit, entriesOf, entryAt } from "./store.js";
import { t } from "./strings.js";
import { fromTo } from "./values.js";

/** @import { Form } from "./form.js" */
/** @import { Place } from "./types.js" */

/** @param {string} id @returns {Place} */
const rulesetAt = (id) => ({ game: "forest", section: "rulesets", id });

/** @param {Place} at an item */
export function playedOtherwise(at) {
  const entries = entriesOf(at.game);
  const lines = overridesOf(entries, at.id).flatMap(({ id, played }) => {
    const link = () => h("a", { href: addressOf(rulesetAt(id)) }, nameOf(id, entries.rulesets[id]));
    return differences(entries.items[at.id], played).map((difference) => h("li", {}, link(), " · ", fromTo(at, difference)));
  });
  return lines.length > 0 && panel(t().playedOtherwise, h("ul", { class: "compared played" }, lines));
}

/** @param {Form} form the item's @param {string} item @param {() => void} changed */
export function overrideForms(form, item, changed) {
  const { entries, root } = form;
  const write = (/** @type {string} */ id, /** @type {unknown} */ changes) => {
    const ruleset = withValue(entryAt(rulesetAt(id)), ["items", item], changes);
    edit(rulesetAt(id), Object.keys(ruleset.items).length ? ruleset : withValue(ruleset, ["items"], undefined));
    changed();
  };
  const present = Object.keys(entries.rulesets).filter((id) => entryAt(rulesetAt(id)));
  const overrides = overridesOf(entries, item);
  const stated = overrides.filter(({ id, own }) => own && present.includes(id));
  const rows = stated.map(({ id, own, below }) => {
    const [path, name] = [["rulesets", id], nameOf(id, entries.rulesets[id])];
    const [set, unset] = [(/** @type {unknown} */ changes) => write(id, changes), () => write(id, undefined)];
    const inherited = laidOver(changesTo(entries.items[item]), below);
    const control = field(form, { schema: { ...root, required: [] }, value: own, inherited, path, name, set, unset });
    return row(path, name, control, reshape(form, unset));
  });
  const others = named(entries, "rulesets", present.filter((id) => !stated.some((each) => each.id === id)));
  return [
    h("h3", {}, t().inRulesets),
    rows.length > 0 && h("p", { class: "muted" }, t().aboutOverrides),
    rows,
    addMenu(["rulesets"], t().addOverride, others, reshape(form, (id) => write(id, {}))),
  ];
}
