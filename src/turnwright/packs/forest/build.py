"""Turns checked content into the rules' frozen definitions."""

from dataclasses import replace
from typing import Any

from turnwright.core.text import Text
from turnwright.forest.rules import ruleset as rules
from turnwright.forest.rules.effects.words import Step, triggers_of
from turnwright.forest.rules.features import CENTER, DrawnMap, TimedEvent
from turnwright.forest.rules.items import Item, Weapon
from turnwright.forest.rules.stats import STATS, stats_of
from turnwright.forest.text.goals import with_goals_worded
from turnwright.packs.document import Checker, Document, sound_entries
from turnwright.packs.faults import KeyPath
from turnwright.packs.forest import checks, models
from turnwright.packs.forest.effect_checks import check_item_effects
from turnwright.packs.forest.effects import build_effects, on_self, trait_mask
from turnwright.packs.forest.features import Features
from turnwright.packs.forest.playable import check_playable
from turnwright.packs.forest.ruleset_checks import check_ruleset_parts
from turnwright.packs.model import Id
from turnwright.packs.wording import missing_ruleset

_PARTS = ("human", "combat", "hearing", "npc", "match")
_ADD_OR_INHERIT = Text(
    "Add it, or write `based_on: standard` to take all that this ruleset leaves out from there",
    "请补上，或者写上 `based_on: standard`，让这个规则集没写的项都沿用 `standard`",
)


def build_content(document: Document) -> rules.ForestContent:
    """Raises `ContentError`, with every fault."""
    checker = Checker(document)
    entries = document.data.get("items", {})
    items = {key: _read_item(checker, ("items", key), entry) for key, entry in entries.items()}
    checks.check_ammunition(checker, ("items",), items)
    rulesets = _read_rulesets(checker, items, Features(checker, document.data))
    checker.raise_if_faulty()
    return rules.ForestContent(sound_entries(items), rulesets)


def laid_over(below: Any, above: Any) -> Any:
    if not (isinstance(below, dict) and isinstance(above, dict)):
        return above
    return below | {key: laid_over(below.get(key), value) for key, value in above.items()}


def _read_item(checker: Checker, path: KeyPath, entry: object) -> Item | None:
    checker.parse(Id, path[-1], path)
    model = checker.parse_entry(models.ItemModel, entry, path)
    if model is None:
        return None
    checks.check_item(checker, path, model, checker.document.data["items"])
    check_item_effects(checker, path, model)
    weapon = Weapon(**model.weapon.model_dump(exclude_none=True)) if model.weapon else None
    plain = model.model_dump(
        exclude={"name", "weapon", "effects", "traits", "fuel"}, exclude_none=True
    )
    stats = stats_of({stat.id: plain.pop(stat.id) for stat in STATS})
    if model.fuel:
        plain.update(charges=model.fuel, burns=True, kept=True)
    effects = build_effects(
        "item", str(path[-1]), model.effects, ("used", on_self(heal=model.heals))
    )
    plain.update(effects=effects, triggers=triggers_of(effects), traits=trait_mask(model.traits))
    return Item(id=str(path[-1]), name=model.name.text(), stats=stats, weapon=weapon, **plain)


def _read_rulesets(
    checker: Checker, items: dict[str, Item | None], features: Features
) -> dict[str, rules.Ruleset]:
    entries = checker.document.data.get("rulesets", {})
    items_sound = not any(fault.path[0] == "items" for fault in checker.faults)
    if "standard" not in entries:
        checker.fault(("rulesets",), *missing_ruleset("standard"))
    bases = {k: e.get("based_on") if isinstance(e, dict) else None for k, e in entries.items()}
    roots = [key for key, base in bases.items() if not isinstance(base, str)]
    built: dict[str, rules.Ruleset] = {}
    for key in sorted(entries, key=lambda key: key not in roots):
        path, entry, faults = ("rulesets", key), entries[key], len(checker.faults)
        if key not in roots:
            base = str(bases[key])
            known = checks.check_id(checker, (*path, "based_on"), checks.BASE, base, roots)
            if not known or base not in built:
                continue  # it would only repeat the faults of its base
            # A blurb tells how a ruleset differs from the others, so it is not handed down.
            entry = laid_over(entries[base], {"blurb": "", **entry})
        checker.parse(Id, key, path)
        model = checker.parse_entry(models.RulesetModel, entry, path)
        if model is None and key in roots and key != "standard":
            _suggest_a_base(checker, path, entry)
        check_ruleset_parts(checker, path, entry, items, features.known_ids(), model)
        if model is None:
            continue
        own_items = _own_items(checker, (*path, "items"), model, items) if items_sound else items
        if len(checker.faults) == faults:
            built[key] = _ruleset(key, model, sound_entries(own_items), features)
            if (built[key].drawn is None) == (model.map is None):
                check_playable(checker, path, built[key])
            if len(checker.faults) > faults:
                del built[key]
    return {key: built[key] for key in entries if key in built}


def _suggest_a_base(checker: Checker, path: KeyPath, entry: object) -> None:
    """Whoever leaves out a whole part of a ruleset, or renames `standard`, expects usual values."""
    for place, fault in enumerate(checker.faults):
        is_a_part = fault.path[:-1] == path and fault.path[-1] in _PARTS
        if is_a_part and isinstance(entry, dict) and fault.path[-1] not in entry:
            checker.faults[place] = replace(fault, fix=_ADD_OR_INHERIT)
            return


def _own_items(
    checker: Checker, path: KeyPath, model: models.RulesetModel, items: dict[str, Item | None]
) -> dict[str, Item | None]:
    own = dict(items)
    for key, changes in model.items.items():
        if checks.check_item_id(checker, (*path, key), key, items):
            entry = laid_over(checker.document.data["items"][key], changes)
            own[key] = _read_item(checker, (*path, key), entry)
    checks.check_ammunition(checker, path, own)
    return own


def _ruleset(
    key: str, model: models.RulesetModel, items: dict[str, Item], features: Features
) -> rules.Ruleset:
    hearing, combat, sight = model.hearing, model.combat, model.sight
    drawn = features.maps.get(model.map or "")
    curve = tuple((point.value, point.chance) for point in combat.curve)
    wanderers = tuple(_wanderer(wanderer) for wanderer in model.wanderers)
    story = features.stories.get(model.story or "")
    return rules.Ruleset(
        id=key,
        name=model.name.text(),
        blurb=model.blurb.text(),
        items=items,
        human=_body(model.human),
        combat=rules.CombatRules(curve=curve, **combat.model_dump(exclude={"curve"})),
        hearing=rules.HearingRules(
            hearing.walk, hearing.flee, hearing.explore, tuple(hearing.reach)
        ),
        match=_match(model.match, drawn),
        npc=rules.NpcRules(**model.npc.model_dump()),
        search=rules.SearchRules(**model.search.model_dump()),
        sight=None if sight is None else rules.SightRules(**sight.model_dump()),
        rooms=sound_entries(features.rooms),
        traps=sound_entries(features.traps),
        statuses=sound_entries(features.statuses),
        wanderers=wanderers,
        countdown=tuple(build_timed_event(event) for event in model.countdown),
        story=None if story is None else with_goals_worded(story, items, wanderers),
        drawn=drawn,
    )


def _body(model: models.BodyModel) -> rules.Body:
    return rules.Body(model.life, model.bag, tuple(model.equip))


def _wanderer(model: models.WandererModel) -> rules.Wanderer:
    given = model.temper
    plain = given.model_dump(exclude={"seeks", "avoids", "haunts"})
    temper = rules.Temper(tuple(given.seeks), tuple(given.avoids), given.haunts or "", **plain)
    name, body = model.name.text(), _body(model)
    return rules.Wanderer(model.id or "", name, model.icon, body, model.drops, model.bot, temper)


def build_timed_event(model: models.TimedEventModel) -> TimedEvent:
    plain = model.model_dump(exclude={"name", "text", "opens", "effects"})
    steps = [Step("drop", "", model.drop)] if model.drop else []
    steps += [Step("open", "", {}, what=model.opens)] if model.opens else []
    if model.exposure and model.lasts:
        do = "amplify" if model.exposure > 0 else "muffle"
        steps.append(Step(do, "", {}, amount=abs(model.exposure), lasts=model.lasts))
    plain["effects"] = build_effects("event", model.id, model.effects, ("began", steps))
    return TimedEvent(
        name=model.name.text(), text=model.text.text(), opens=model.opens or "", **plain
    )


def _match(model: models.MatchModel, drawn: DrawnMap | None) -> rules.MatchRules:
    plain = model.model_dump(exclude={"names", "loot", "bots", "places"})
    if drawn is not None:
        plain.update(width=drawn.width, height=drawn.height)
    return rules.MatchRules(
        names=tuple(name.text() for name in model.names),
        loot=tuple(rules.Cache(cache.items, cache.copies) for cache in model.loot),
        bots=tuple(model.bots),
        places=tuple(place for place in dict.fromkeys(model.places) if place != CENTER),
        **plain,
    )
