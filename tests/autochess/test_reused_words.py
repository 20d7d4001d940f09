"""A card's words outlast a change to the content, unless they tell of what changed."""

import pytest

from tests.small_content import edited
from turnwright.autochess.text.cards import whole_text
from turnwright.autochess.text.reuse import reused
from turnwright.autochess.text.voice import Card
from turnwright.packs.content import load_content

PACK = {
    "pack.yaml": "base: none\ngames: [autochess]\n",
    "autochess/traits.yaml": "furry: {}",
    "autochess/pieces.yaml": "cat: {max_hp: 5, actives: [call], traits: [furry]}",
    "autochess/behaviors.yaml": """
call: {kind: active, family: cry, target: self, steps: [{summon: cat}]}
wait: {kind: active, target: self, steps: [{move: toward}]}
""",
}


def all_that_can_be_read(card):
    short = Card(card.catalog, card.recipe, card.values, explain=whole_text)
    return whole_text(card), short.family_name("cry"), short.trait_name("furry")


@pytest.mark.parametrize(
    ("section", "key", "fields", "is_told"),
    [
        ("pieces", "cat", {"name": "Tom"}, True),
        ("pieces", "dog", {"max_hp": 5, "traits": ["furry"]}, True),
        ("traits", "furry", {"name": "Woolly"}, True),
        ("families", "cry", {"name": "Shout"}, True),
        ("behaviors", "wait", {"family": "cry"}, True),
        ("behaviors", "wait", {"name": "Walk"}, False),
        ("pieces", "dog", {"max_hp": 5}, False),
    ],
)
def test_a_card_is_worded_again_only_for_what_it_tells(write, section, key, fields, is_told):
    def change(data):
        data["autochess"][section].setdefault(key, {}).update(fields)

    [manifest, *_] = [write(name, text) for name, text in PACK.items()]
    content = load_content(manifest.parent)
    catalogs = content.autochess, edited(content, change).autochess
    cards = [Card.of(catalog, catalog.recipes["call"]) for catalog in catalogs]
    before, after = (reused(all_that_can_be_read, card) for card in cards)
    assert [before, after] == [all_that_can_be_read(card) for card in cards]
    assert (before != after, before is not after) == (is_told, is_told)
