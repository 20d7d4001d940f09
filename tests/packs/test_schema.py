from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from turnwright.packs.games import GAMES
from turnwright.packs.layers import read_game
from turnwright.packs.schema import file_schemas, json_schema
from turnwright.packs.yaml_files import read_yaml


@pytest.fixture(scope="module")
def validators():
    schemas = file_schemas("autochess") | file_schemas("forest")
    return {section: Draft202012Validator(schema) for section, schema in schemas.items()}


@pytest.mark.parametrize("game", GAMES)
def test_all_shipped_content_fits_its_schema(validators, game):
    data = read_game(game).data
    assert json_schema(game).keys() == data.keys()
    for section, entries in data.items():
        Draft202012Validator.check_schema(validators[section].schema)
        validators[section].validate(entries)


@pytest.mark.parametrize(
    ("section", "entry", "fits"),
    [
        ("items", {"weapon": {"hit": 40}}, True),
        ("items", {"remove": True}, True),
        ("items", {"name": "No"}, True),
        ("behaviors", {"when": "used", "target": "self", "steps": ["push", {"swap": None}]}, True),
        ("items", {"agility": {"remove": True}, "weapon": {"ammo": {"remove": True}}}, True),
        ("rulesets", {"human": {"bag": {"compass": {"remove": True}}}}, True),
        ("behaviors", {"terms": {"range": {"remove": True}}, "if": {"remove": True}}, True),
        ("behaviors", {"steps": [{"one_of": ["push", {"all_of": [{"gold": "gold"}]}]}]}, True),
        ("behaviors", {"steps": [{"all_of": {"chance": "chance", "steps": ["push"]}}]}, True),
        ("behaviors", {"steps": [{"one_of": [{"all_of": ["psh"]}]}]}, False),
        ("behaviors", {"steps": [{"one_of": []}]}, False),
        ("behaviors", {"steps": [{"gold": {"per": "stars"}}]}, False),
        ("traits", {"levels": [{"count": 2, "passives": ["spikes"]}]}, True),
        ("traits", {"levels": [{"passives": ["spikes"]}]}, False),
        ("items", {"agility": {"remove": False}}, False),
        ("items", {"weapon": {"remove": True, "hit": 1}}, False),
        ("pieces", {"actives": [{"id": "claw", "terms": {"damage": {"remove": True}}}]}, False),
        ("rulesets", {"match": {"names": [{"en": "Ash"}]}}, False),
        ("rulesets", {"match": {"bots": ["huntr"]}}, False),
        ("items", {"remove": True, "icon": "x"}, False),
        ("items", {"weapon": {"hitt": 40}}, False),
        ("items", {"weapon": {"hit": 101}}, False),
        ("pieces", {"max_hp": 0}, False),
        ("pieces", {"actives": [{"terms": {}}]}, False),
        ("behaviors", {"target": {"pick": "nearest"}}, False),
        ("behaviors", {"steps": [{"push": None, "pull": None}]}, False),
    ],
)
def test_what_an_editor_accepts(validators, section, entry, fits):
    assert validators[section].is_valid({"thing": entry}) == fits


@pytest.mark.parametrize("game", GAMES)
def test_the_sample_pack_fits_its_schemas(validators, game):
    folder = Path(__file__).parent / "samples/format-1" / game
    files = {
        file: file.relative_to(folder).with_suffix("").parts[0] for file in folder.rglob("*.yaml")
    }
    newer = {"traits", "statuses"}  # than the sample
    assert set(files.values()) == json_schema(game).keys() - newer
    for file, section in files.items():
        validators[section].validate(read_yaml(file)[0].data)
