"""Turns checked content into the rules' frozen definitions."""

from typing import Any

from turnwright.core.text import Text
from turnwright.forest.rules import ruleset as rules
from turnwright.forest.rules.items import Item, Weapon
from turnwright.packs.document import Checker, Document
from turnwright.packs.forest import checks
from turnwright.packs.forest.models import ItemModel, MatchModel, RulesetModel
from turnwright.packs.model import Id

_NEEDED_RULESETS = ("standard", "classic")


def build_content(document: Document) -> rules.ForestContent:
    """Raises `ContentError`, with every fault."""
    checker = Checker(document)
    read_items = _read_items(checker, document.data.get("items", {}))
    models = _read_rulesets(checker, document.data.get("rulesets", {}), read_items)
    checker.raise_if_faulty()
    items = {key: item for key, item in read_items.items() if item is not None}
    return rules.ForestContent(
        items, {key: _ruleset(key, model, items) for key, model in models.items()}
    )


def listing(content: rules.ForestContent) -> dict[str, list[dict[str, Any]]]:
    return {
        "items": [
            {
                "id": item.id,
                "name": {"en": item.name.en, "zh": item.name.zh},
                "icon": item.icon,
                "slot": item.slot or None,
            }
            for item in content.items.values()
        ]
    }


def _read_items(checker: Checker, entries: dict[str, Any]) -> dict[str, Item | None]:
    """A faulty item stays as None, so that naming it is not a second fault."""
    items: dict[str, Item | None] = dict.fromkeys(entries)
    for key, entry in entries.items():
        checker.parse(Id, key, ("items", key))
        model = checker.parse(ItemModel, entry, ("items", key))
        if model is not None:
            checks.check_item(checker, ("items", key), model, entries)
            items[key] = _item(key, model)
    checks.check_ammunition(checker, items)
    return items


def _read_rulesets(
    checker: Checker, entries: dict[str, Any], items: dict[str, Item | None]
) -> dict[str, RulesetModel]:
    for key in _NEEDED_RULESETS:
        if key not in entries:
            cause = Text(f"the ruleset `{key}` is missing", f"缺少规则集 `{key}`")
            fix = Text("It can be changed, but not removed", "它可以修改，但不能移除")
            checker.fault(("rulesets",), cause, fix)
    models = {}
    for key, entry in entries.items():
        checker.parse(Id, key, ("rulesets", key))
        model = checker.parse(RulesetModel, entry, ("rulesets", key))
        checks.check_ruleset_parts(checker, ("rulesets", key), entry, items)
        if model is not None:
            models[key] = model
    return models


def _item(key: str, model: ItemModel) -> Item:
    weapon = Weapon(**model.weapon.model_dump(exclude_none=True)) if model.weapon else None
    plain = model.model_dump(exclude={"name", "weapon"}, exclude_none=True)
    return Item(id=key, name=model.name.text(), weapon=weapon, **plain)


def _ruleset(key: str, model: RulesetModel, items: dict[str, Item]) -> rules.Ruleset:
    human, hearing = model.human, model.hearing
    return rules.Ruleset(
        id=key,
        name=model.name.text(),
        items=items,
        human=rules.HumanRules(human.life, human.bag, tuple(human.equip)),
        combat=rules.CombatRules(**model.combat.model_dump()),
        hearing=rules.HearingRules(
            hearing.walk, hearing.flee, hearing.explore, tuple(hearing.reach)
        ),
        match=_match(model.match),
        npc=rules.NpcRules(**model.npc.model_dump()),
    )


def _match(model: MatchModel) -> rules.MatchRules:
    return rules.MatchRules(
        names=tuple(name.text() for name in model.names),
        loot=tuple(rules.Cache(cache.items, cache.copies) for cache in model.loot),
        **model.model_dump(exclude={"names", "loot"}),
    )
