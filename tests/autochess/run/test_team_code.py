import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.autochess.support import play_run
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.errors import BadTeamCode
from turnwright.autochess.run.team_code import decode_team, encode_team

FORMAT_1_SAMPLE = "TW1-AENBZBQBVP7IOFYDS4HOVHILZTJIMRIBV6BR7MUN"
SAMPLE_TEAM = Lineup(
    (Member("tabby", 2, (2, 1), ("frost", "claw", "approach"), ("sharp_claws",)),), ("trinket",)
)


def test_a_code_of_format_1_still_opens(content):
    assert decode_team(content.autochess, FORMAT_1_SAMPLE) == SAMPLE_TEAM


def test_every_team_of_a_run_comes_back_from_its_code(content):
    for bout in play_run(content.autochess, 1, "steady", "easy").bouts:
        code = encode_team(content.autochess, bout.team)
        assert decode_team(content.autochess, code) == bout.team
        assert len(code) < 400


def test_every_shipped_id_has_a_tag_of_its_own(content):
    catalog = content.autochess
    for recipe in catalog.recipes.values():
        lists = ((recipe.id,), ()) if recipe.in_active_list else ((), (recipe.id,))
        team = Lineup((Member("tabby", 1, (0, 0), *lists),), ())
        assert recipe.is_buff or decode_team(catalog, encode_team(catalog, team)) == team


@pytest.mark.parametrize(
    "pasted",
    [
        FORMAT_1_SAMPLE.lower(),
        f" “{FORMAT_1_SAMPLE}”。\r\n",
        FORMAT_1_SAMPLE[:20] + "\n" + FORMAT_1_SAMPLE[20:],
        "".join(chr(ord(letter) + 0xFEE0) for letter in FORMAT_1_SAMPLE),
    ],
)
def test_a_code_as_people_paste_it_is_the_same_team(content, pasted):
    assert decode_team(content.autochess, pasted) == SAMPLE_TEAM


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (FORMAT_1_SAMPLE[:-3], "cut short"),
        ("TW2" + FORMAT_1_SAMPLE[3:], "format 2.*format 1"),
        ("hello", "starts with"),
        (FORMAT_1_SAMPLE + "A" * 10_000, "cut short"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(content, code, words):
    with pytest.raises(BadTeamCode, match=words):
        decode_team(content.autochess, code)


def test_a_team_from_other_content_asks_for_its_pack(content):
    code = encode_team(content.autochess, Lineup(SAMPLE_TEAM.members, ("from_a_pack",)))
    with pytest.raises(BadTeamCode, match="pack"):
        decode_team(content.autochess, code)


@settings(max_examples=100, derandomize=True)
@given(st.integers(4, len(FORMAT_1_SAMPLE) - 2), st.sampled_from("ABCDEFGH234567"))
def test_a_mistyped_letter_is_noticed(content, at, letter):
    if FORMAT_1_SAMPLE[at] != letter:
        with pytest.raises(BadTeamCode):
            decode_team(
                content.autochess, FORMAT_1_SAMPLE[:at] + letter + FORMAT_1_SAMPLE[at + 1 :]
            )
