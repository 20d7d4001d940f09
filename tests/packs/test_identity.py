"""A pack's title, cover, colours and credits, as people write them."""

import json

import pytest

from turnwright.packs.colours import contrast, palette
from turnwright.packs.identity import TURNWRIGHT
from turnwright.packs.stack import read_stack
from turnwright.packs.stack_identity import colour_warnings, identity_of


@pytest.fixture
def stack_of(write):
    def read(*texts):
        return read_stack([write(f"p{n}/pack.yaml", text).parent for n, text in enumerate(texts)])

    return read


def identity(stack):
    assert stack.faults == ()
    return identity_of(stack, stack.games, lambda written, place, path: written)


def both(words):
    return {"en": words, "zh": words}


@pytest.mark.parametrize(
    ("text", "key", "wanted"),
    [
        ("title: Mice", "title", both("Mice")),
        ("Title: 3.10", "title", both("3.10")),
        ("title: {zh: 老鼠}", "title", both("老鼠")),
        ("title: {en: ' Mice ', zh: ''}", "title", both("Mice")),
        ("title: {EN: Mice, zh: 老鼠}", "title", {"en": "Mice", "zh": "老鼠"}),
        ("title: ''", "title", TURNWRIGHT["title"]),
        ("base: none\nname: Mice", "title", both("Mice")),
        ("version: 1.10", "version", "1.10"),
        ("{version: 007}", "version", "007"),
        ("credits:\n- Art: Ann\n- Bob", "credits", both("Art: Ann\nBob")),
        ("credits:\n- Music:\n-\n- Art: [Ann, Bob]", "credits", both("Music:\n\nArt: Ann, Bob")),
        ("credits:\n  Art: Ann\n  Sound FX: Bob", "credits", both("Art: Ann\nSound FX: Bob")),
        ("games: forest, autochess", "games", ["forest", "autochess"]),
        ("colors: {Accent: '#FC0'}", "colours", {"accent": "#ffcc00"}),
        ("colours: {background: 001122}", "colours", {"background": "#001122"}),
        ("colours: {background: 1e2030}", "colours", {"background": "#1e2030"}),
        ("colours:\ncover:\ntitle:", "colours", {}),
    ],
)
def test_a_key_is_read_as_it_was_meant(stack_of, text, key, wanted):
    assert identity(stack_of(text))[key] == wanted


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("colours:\n  accent: #ffd23f", 2, "in quotes"),
        ("colours: {accent: #ffd23f}\n", 1, "in quotes"),
        ("colours:\n  accent: gold", 2, "`gold` is not a colour"),
        ("colours:\n  accent: '#fff;}a{'", 2, "is not a colour"),
        ("colours:\n  acent: '#fff'", 2, "Did you mean `accent`"),
        ("colours: {}\ncolors: {}", 2, "unknown key"),
        ("title: " + "x" * 61, 1, "over 60 characters"),
        ("title: {en: Mice, fr: Souris}", 1, "unknown key `fr`"),
    ],
)
def test_a_fault_says_where_and_why(stack_of, text, line, words):
    [fault] = stack_of(text).faults
    assert fault.place.line == line
    assert words in fault.text().en


def test_each_key_comes_from_the_highest_pack_that_states_it(stack_of):
    lower = "name: a\ntitle: A\ncover: a.png\ngames: forest\ncolours: {text: fff, accent: ff0}"
    found = identity(stack_of(lower, "title: B\ncolours: {accent: 0ff}"))
    assert json.loads(json.dumps(found)) == TURNWRIGHT | {
        "name": "a",
        "title": both("B"),
        "cover": "a.png",
        "games": ["forest"],
        "colours": {"text": "#ffffff", "accent": "#00ffff"},
    }
    assert identity(stack_of("format: 1")) == TURNWRIGHT


@pytest.mark.parametrize(
    ("colours", "blamed"),
    [
        ("background: 1c1410, accent: ffd23f, text: fff", []),
        ("accent: 00008b, text: 333", ["text", "accent"]),
        ("background: 2c3e50", ["background"]),
    ],
)
def test_poor_contrast_is_a_warning(stack_of, colours, blamed):
    warnings = colour_warnings(stack_of(f"colours: {{{colours}}}").packs)
    assert [warning.path for warning in warnings] == [("colours", name) for name in blamed]


@pytest.mark.parametrize("light", ["fff", "f5e6c8", "87ceeb", "ff0000", "808080"])
def test_a_light_background_is_refused_with_a_shade_that_works(stack_of, light):
    [fault] = stack_of(f"colours: {{background: {light}, text: 000}}").faults
    assert "too light" in fault.cause.en
    mended = stack_of(f"colours: {{background: {fault.fix.en.split()[-1]}}}")
    assert [*mended.faults, *colour_warnings(mended.packs)] == []


@pytest.mark.parametrize("accent", ["#ffd23f", "#00008b", "#777777", "#ff0000"])
def test_a_button_can_be_read_on_any_accent(accent):
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast(palette({"accent": accent})["--on-accent"], accent) >= 4.5
