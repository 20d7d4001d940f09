"""A row of the first release's sheet keeps to its recipe, though the piece's list has changed."""

import re
from copy import deepcopy

import pytest

from tests.packs.test_layers import write
from turnwright.packs.content import load_content
from turnwright.packs.faults import ContentError
from turnwright.packs.sheets import old_places
from turnwright.packs.sheets.importing import import_sheet
from turnwright.packs.sheets.numbers import numbers_of
from turnwright.packs.writing import PackWriter

HEADER = "game,section,id,field,value,part_en\n"
TODAY = "[{id: fireball, terms: {damage: 2}}, {id: claw, terms: {damage: 4}}, snipe, approach]"
OLD_ONLY = "autochess,pieces,tabby,actives.3.terms.damage,8"
NEW_ONLY = "autochess,behaviors,stalk,terms.uses,1"
EITHER = "autochess,pieces,tabby,actives.0.terms.damage,9"


def meaning(game, section, entry, field, part):
    """A number's address with its recipe's name for its place in its holder's list."""
    if section in ("pieces", "relics"):
        field = re.sub(r"(?<=ives\.)\d+", part, field)
    return game, section, entry, field


@pytest.fixture
def imported(tmp_path, monkeypatch):
    """Claw has gone from the top to below Fireball, and Snipe has moved and lost its own damage."""
    write(tmp_path, {"autochess/pieces.yaml": f"tabby: {{actives: {TODAY}}}"})
    first, today = (
        deepcopy(entries("autochess"))
        for entries in (old_places.first_entries, old_places.shipped_entries)
    )
    claw, snipe = ({"id": key, "terms": {"damage": 5}} for key in ("claw", "snipe"))
    first["pieces"]["tabby"]["actives"] = [claw, "fireball", "approach", snipe]
    today["pieces"]["tabby"]["actives"] = ["fireball", "claw", "snipe", "approach"]
    monkeypatch.setattr(old_places, "first_entries", lambda game: first)
    monkeypatch.setattr(old_places, "shipped_entries", lambda game: today)

    def damages_after(*rows):
        sheet = tmp_path / "sheet.csv"
        sheet.write_text(HEADER + "\n".join(rows), "utf-8")
        import_sheet(sheet, PackWriter(tmp_path), sheet.name)
        actives = load_content(tmp_path).data["autochess"]["pieces"]["tabby"]["actives"]
        return {e["id"]: e["terms"]["damage"] for e in actives if isinstance(e, dict)}

    return damages_after


@pytest.mark.parametrize(
    ("rows", "changed"),
    [
        ([f"{EITHER},Claw / damage"], {"claw": 9}),
        ([f"{EITHER},Fireball / damage"], {"fireball": 9}),
        ([EITHER, OLD_ONLY], {"claw": 9, "snipe": 8}),
        ([EITHER, NEW_ONLY], {"fireball": 9}),
    ],
)
def test_a_rows_part_or_its_neighbours_tell_its_recipe(imported, rows, changed):
    assert imported(*rows) == imported(*rows) == {"fireball": 2, "claw": 4} | changed


def test_a_row_that_could_be_either_is_refused(imported):
    with pytest.raises(ContentError, match=r"sheet\.csv:2: .*Claw / damage.*Fireball / damage"):
        imported(EITHER)


def test_a_list_of_the_packs_own_goes_by_its_places(imported, tmp_path):
    own = TODAY.replace("snipe, ", "")
    write(tmp_path, {"autochess/pieces.yaml": f"tabby: {{actives: {own}}}"})
    assert imported(EITHER) == {"fireball": 9, "claw": 4}


def test_every_number_of_the_first_edition_still_has_a_home(tmp_path, content):
    """Its own row in today's sheet, or a term of a recipe that its holder still has."""
    today = {meaning(*n.address, n.part.en) for n in numbers_of(content)}
    first = load_content(write(tmp_path, {"pack.yaml": "edition: 1"}))
    for number in numbers_of(first):
        if meaning(*number.address, number.part.en) not in today:
            listed, place, _, term = number.path
            then, now = (
                getattr(getattr(each.autochess, number.section)[number.id], listed)
                for each in (first, content)
            )
            recipe = then[place].recipe.id
            assert recipe in [entry.recipe.id for entry in now]
            assert term in content.data["autochess"]["behaviors"][recipe]["terms"]
