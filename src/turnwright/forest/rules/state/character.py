"""A character, and its bag."""

from typing import Any

from turnwright.core.text import Text
from turnwright.forest.rules.character import Character, Kind
from turnwright.forest.rules.effects.words import Borne
from turnwright.forest.rules.items import Bag
from turnwright.forest.rules.ruleset import Ruleset


def fork_character(old: Character) -> Character:
    twin = Character(old.name, old.kind, old.life, old.room)
    twin.id, twin.wounds, twin.came_from = old.id, old.wounds, old.came_from
    twin.hidden, twin.noise, twin.din, twin.held = old.hidden, old.noise, old.din, old.held
    twin.reached, twin.vigils = old.reached.copy(), old.vigils.copy()
    twin.kills, twin.visits = old.kills, old.visits
    twin.equipment = old.equipment.copy()
    twin.statuses = {key: Borne(b.status, b.left, b.owner) for key, b in old.statuses.items()}
    twin.spent, twin.used = old.spent.copy(), old.used
    twin.outlook = old.outlook
    twin.refit()
    twin.bag, twin.magazines = old.bag.fork(), old.magazines.copy()
    return twin


def character_to_data(character: Character) -> dict[str, Any]:
    return {
        "name": [character.name.en, character.name.zh],
        "kind": character.kind.value,
        "life": character.life,
        "wounds": character.wounds,
        "room": character.room,
        "came_from": character.came_from,
        "hidden": character.hidden,
        "held": character.held,
        "noise": character.noise,
        "din": character.din,
        "bag": character.bag.counts(),
        "equipped": [item.id for item in character.equipment.values()],
        "magazines": character.magazines.copy(),
        "reached": character.reached.copy(),
        "vigils": character.vigils.copy(),
        "kills": list(character.kills),
        "visits": [list(visit) for visit in character.visits],
        "statuses": [[key, borne.left, borne.owner] for key, borne in character.statuses.items()],
        "spent": character.spent.copy(),
        "wear": [list(entry) for entry in character.bag.wear],
        "used": list(character.used),
    }


def character_from_data(ruleset: Ruleset, who: int, saved: dict[str, Any]) -> Character:
    character = Character(Text(*saved["name"]), Kind(saved["kind"]), saved["life"], saved["room"])
    character.id, character.bag = who, bag_from_data(ruleset, saved["bag"])
    for item_id in saved["equipped"]:
        character.equip(item_id)
    character.wounds, character.came_from = saved["wounds"], saved["came_from"]
    character.hidden, character.held = saved["hidden"], saved["held"]
    character.noise, character.din = saved["noise"], saved["din"]
    character.magazines = saved["magazines"]
    character.reached, character.vigils = saved["reached"], saved["vigils"]
    character.kills = tuple(saved.get("kills", []))
    character.visits = tuple([(visit[0], visit[1]) for visit in saved.get("visits", [])])
    for status, left, owner in saved.get("statuses", []):
        character.statuses[status] = Borne(ruleset.statuses[status], left, owner)
    character.spent, character.used = saved.get("spent", {}), tuple(saved.get("used", []))
    for item_id, gone in saved.get("wear", []):
        character.bag.add_wear(item_id, [gone])
    character.refit()
    return character


def bag_from_data(ruleset: Ruleset, counts: dict[str, int]) -> Bag:
    bag = Bag()
    for item_id, count in counts.items():
        bag.add(ruleset.items[item_id], count)
    return bag
