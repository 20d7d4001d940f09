import json
from types import SimpleNamespace

from turnwright.play.autochess.catalog import catalog_answer
from turnwright.play.autochess.cover import read_cover


def test_the_cover_shows_the_highest_tier_and_the_catalogs_rules(content):
    cover = read_cover.handler(SimpleNamespace(content=lambda: content))
    catalog = json.loads(catalog_answer(content.autochess).body)
    assert cover.run.wins_needed == catalog["run"]["wins_needed"]
    highest = max(piece["tier"] for piece in catalog["pieces"])
    assert [figure.tier for figure in cover.parade] == [highest] * 5
