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
