import re

import pytest

from tools import content_reference
from turnwright.forest.bots.registry import BOTS
from turnwright.packs.autochess.models.terms import TERM_HELP
from turnwright.packs.folders import GAMES
from turnwright.packs.forest.models.characters import BOTS as DESCRIBED_BOTS
from turnwright.packs.manifest import Manifest
from turnwright.packs.schema import written_schema
from turnwright.packs.sections import section_models


@pytest.fixture(scope="module")
def keys():
    """Each key's schema, by `Model.key`."""
    found = {}
    for model in [Manifest, *(model for game in GAMES for model in section_models(game).values())]:
        schema = written_schema(model)
        for name, shape in {model.__name__: schema, **schema.get("$defs", {})}.items():
            properties = shape.get("anyOf", [shape])[0]["properties"]
            found |= {f"{name}.{key}": part for key, part in properties.items()}
    return found


def bare_words(schema):
    """The allowed words that have no description of their own."""
    if "enumDescriptions" not in schema:
        yield from schema.get("enum", [schema["const"]] if "const" in schema else [])
    for inner in [*schema.get("anyOf", []), *filter(None, [schema.get("items")])]:
        yield from bare_words(inner)


def test_the_page_is_up_to_date():
    written = content_reference.PAGE.read_text(encoding="utf-8")
    assert written == content_reference.page(), "Run: python tools/content_reference.py"


def test_each_link_within_the_page_has_one_heading():
    page = content_reference.PAGE.read_text(encoding="utf-8")
    headings = re.findall(r"^#+ (.*)", page, re.MULTILINE)
    anchors = [re.sub(r"[./`]", "", heading).lower().replace(" ", "-") for heading in headings]
    assert len(set(anchors)) == len(anchors)
    assert set(re.findall(r"\]\(#(.*?)\)", page)) <= set(anchors)


def test_each_key_is_described_in_both_languages(keys):
    both = re.compile(r"[^\n]+\.\n\n[^\n]*[一-鿿][^\n]*")
    assert [
        key for key, part in keys.items() if not both.fullmatch(part.get("description", ""))
    ] == []


def test_each_allowed_word_is_described(keys):
    for key, part in keys.items():
        for word in bare_words(part):
            assert part["description"].count(f"`{word}`") >= 2, f"{key}: {word}"


def allowed_words(schema):
    yield from schema.get("enum", [schema["const"]] if "const" in schema else [])
    for inner in [*schema.get("anyOf", []), *filter(None, [schema.get("items")])]:
        yield from allowed_words(inner)


def test_each_key_and_each_allowed_word_has_a_label(keys):
    for key, part in keys.items():
        labels = part.get("x-choices", {})
        assert set(allowed_words(part)) <= labels.keys(), key
        assert all(label["en"] and label["zh"] for label in [part["x-label"], *labels.values()])


def test_each_section_has_a_label_and_each_reference_is_to_a_section(keys):
    sections = {name: model for game in GAMES for name, model in section_models(game).items()}
    assert [name for name, model in sections.items() if "plural" not in vars(model)] == []
    for key, part in keys.items():
        names = part.get("x-names", [])
        assert set([names] if isinstance(names, str) else names) <= sections.keys(), key


def test_what_it_lists_by_itself_is_what_the_games_have(content, keys):
    assert list(TERM_HELP) == list(content.autochess.terms)
    assert DESCRIBED_BOTS.keys() == BOTS.keys()
