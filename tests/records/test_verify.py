"""What a release may change without failing a file that was made before it, and what not."""

import json
from dataclasses import asdict, dataclass

import pytest

from tests.records.support import KINDS, read, short, today
from turnwright.autochess.bots.runs import SHOPPERS, start_run
from turnwright.forest.shapes import legend
from turnwright.records.replay.content import build_content
from turnwright.records.replay.format import DamagedReplay
from turnwright.records.replay.verify import first_difference


def reworded(value):
    if value.keys() != {"en", "zh"}:
        return value
    words = {"en": "Other words", "zh": "别的说法"}
    if isinstance(value["en"], list):  # The spans of a short card.
        return {language: [{"text": text, "help": text}] for language, text in words.items()}
    return words


@pytest.mark.parametrize("kind", KINDS)
def test_the_rules_give_the_same_games_whatever_the_words(kind):
    data = today(kind, object_hook=reworded)
    assert "Other words" in json.dumps(data)
    difference = first_difference(read(data))
    assert difference is None, (
        "If the rules changed on purpose: python -m tests.records.write_today"
    )


def test_a_run_verifies_after_its_opponents_bot_is_retuned(monkeypatch):
    replay = read(short("run"))
    catalog = build_content("autochess", replay.content)
    run = (catalog, int(replay.seed), replay.difficulty)
    before = start_run(*run).opponent
    monkeypatch.setitem(
        SHOPPERS, catalog.economy.difficulties[replay.difficulty].bot, SHOPPERS["random"]
    )
    assert start_run(*run).opponent != before
    assert first_difference(replay) is None


def test_a_run_is_fought_against_the_opponents_in_its_file():
    data = short("run")
    opponent = data["days"][0]["right"]["members"][0]
    opponent["stars"] += 1
    assert first_difference(read(data)).en.startswith("Day 1, beat 0, pieces.")
    opponent["piece"] = "nobody"
    with pytest.raises(DamagedReplay, match=r"days\.0\.right"):
        first_difference(read(data))


def test_a_match_verifies_after_an_items_card_gains_a_field(monkeypatch):
    @dataclass(frozen=True, kw_only=True)
    class HeavyCard(legend.ItemCard):
        weight: int = 3

    def card(kind, *given, make=legend._card, **own):
        made = make(kind, *given, **own)
        return HeavyCard(**vars(made)) if kind is legend.ItemCard else made

    replay = read(short("forest"))
    monkeypatch.setattr(legend, "_card", card)
    ruleset = build_content("forest", replay.content).standard
    assert {item["weight"] for item in asdict(legend.legend_of(ruleset))["items"].values()} == {3}
    assert first_difference(replay) is None


def holders(value, *keys):
    """Each mapping at any depth that has all the keys."""
    if isinstance(value, dict) and value.keys() >= set(keys):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from holders(part, *keys)


# A file's kind, a field, and another that tells where it stands.
FIELDS = [
    ("battle", "hp_lost", "absorbed"),
    ("battle", "base", "parts"),
    ("battle", "dealt", "taken"),  # Reading gives it a default, which is not what the rules give.
    ("forest", "agility", "slot"),
    ("forest", "hidden", "equipment"),
]


@pytest.mark.parametrize(("kind", "field", "beside"), FIELDS)
def test_a_field_that_the_file_lacks_is_no_difference_but_another_value_is(kind, field, beside):
    data = short(kind)
    found = list(holders(data, field, beside))
    found[0][field] = 777
    assert f"{field}: the file has 777" in first_difference(read(data)).en
    for holder in found:
        del holder[field]
    assert first_difference(read(data)) is None


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("battle", ["hp_lost"]),
        ("battle", ["stars", "alive"]),
        ("run", ["stars", "at"]),
        ("forest", ["compass"]),
    ],
)
def test_a_fact_that_the_rules_no_longer_give_is_a_difference(kind, keys):
    data = short(kind)
    next(holders(data, *keys))["luck"] = None
    assert "luck: the file has null, and the rules give nothing" in first_difference(read(data)).en


@pytest.mark.parametrize("held", ["bag", "equipment", "items"])
def test_a_missing_item_is_a_fact_and_not_a_field(held):
    data = short("forest")
    items = next(each[held] for each in holders(data["record"], held) if each[held])
    key, _ = items.popitem()
    assert f"{held}.{key}: the file has nothing" in first_difference(read(data)).en


def test_a_match_verifies_without_a_whole_track():
    data = short("forest")
    del data["record"]["world"]["doomed"]
    assert first_difference(read(data)) is None
