import json
from dataclasses import replace

from turnwright.play.autochess.catalog import catalog_answer


def test_a_catalog_is_worded_once_and_never_taken_for_another(content):
    full = content.autochess
    bare = replace(full, relics={})
    first = catalog_answer(full)
    assert json.loads(first.body)["relics"]
    assert json.loads(catalog_answer(bare).body)["relics"] == []
    assert catalog_answer(full) is first


def test_a_runs_cards_are_the_catalog_without_its_pieces_lists(content):
    whole = json.loads(catalog_answer(content.autochess).body)
    cards = json.loads(catalog_answer(content.autochess, with_lists=False).body)
    emptied = {"actives": [], "passives": [], "families": []}
    assert cards == {**whole, "pieces": [{**piece, **emptied} for piece in whole["pieces"]]}
