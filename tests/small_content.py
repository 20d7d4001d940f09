"""Content of the tests' own, whose battles are short."""

from copy import deepcopy

from turnwright.lab.effort import content_from

TWIN_IDS = tuple(f"twin_{letter}" for letter in "abcdefghijklmn")


def edited(content, change):
    data = deepcopy(content.data)
    change(data)
    return content_from(data)


def frail(content):
    """Every piece keeps its recipes, and falls to a blow or two."""

    def change(data):
        for piece in data["autochess"]["pieces"].values():
            piece["max_hp"] = 4

    return edited(content, change)


def against_blind(content):
    """Opponents that fight no practice battles, which are most of a run's time."""

    def change(data):
        for difficulty in data["autochess"]["economy"]["difficulties"].values():
            difficulty["bot"] = "blind"

    return edited(content, change)


def claw(damage):
    return {"id": "claw", "terms": {"damage": damage}}


def twins(shipped, ids=TWIN_IDS, **changes):
    """Content whose recruits are all alike but for `changes`, by id."""
    model = {"tier": 1, "max_hp": 3, "speed": 5, "actives": [claw(3), "approach"]}

    def change(data):
        pieces = data["autochess"]["pieces"]
        for piece in shipped.autochess.recruits():
            del pieces[piece.id]
        pieces.update({key: model | changes.get(key, {}) for key in ids})

    return edited(shipped, change)
