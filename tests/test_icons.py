"""Windows 10 has no glyph for an emoji that is newer than Emoji 12.0."""

from pathlib import Path

import emoji
import pytest

import turnwright

NEWEST = 12


def too_new(text):
    found = [match["emoji"] for match in emoji.emoji_list(text)]
    return [icon for icon in found if emoji.EMOJI_DATA[icon]["E"] > NEWEST]


@pytest.mark.parametrize("icon", ["🦭", "🐻‍❄️", "❤️‍🔥", "🧑‍🌾"])
def test_a_new_emoji_is_noticed_even_when_it_is_made_of_old_ones(icon):
    assert too_new(f"icon: {icon} 🐈") == [icon]


def test_nothing_that_ships_has_a_newer_emoji():
    kinds = {".py", ".yaml", ".js", ".css", ".html", ".svg", ".json"}
    files = [path for path in Path(turnwright.__file__).parent.rglob("*") if path.suffix in kinds]
    found = [
        (path.name, icon)
        for path in files
        for line in path.read_text(encoding="utf-8").splitlines()
        if not line.isascii()
        for icon in too_new(line)
    ]
    assert len(files) > 100
    assert found == []
