from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.autochess.support import play_run
from tests.store.growing import finished_sitting
from turnwright.autochess.growth import MAX_BOOSTS, Boost, Gift, Growth
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.code_text import MAX_CODE_LENGTH, as_text, sightings
from turnwright.autochess.run.errors import BadTeamCode
from turnwright.autochess.run.team_code import decode_team, encode_team

FORMAT_1_SAMPLE = "TW1-AENBZBQBVP7IOFYDS4HOVHILZTJIMRIBV6BR7MUN"
SAMPLE_TEAM = Lineup(
    (Member("tabby", 2, (2, 1), ("frost", "claw", "approach"), ("sharp_claws",)),), ("trinket",)
)
FORMAT_2_SAMPLE = (
    "TW2-AENBZBQBVP7IOFYDS4HOVHILZTJIMRIBV6BR6BACACLQ52QAWCJLPWAEOIAQAJX66YBQ"
    "BRIAV6BR6AE5BPGABSCUNQBASAIJAUAMNPGTA2LACAQAAEAIYHJPAEDAOEAFA4AMG4Q"
)
SAMPLE_GROWTH = Growth(
    (
        Boost("frost", "max_hp", add=300),
        Boost("frost", "speed", add=-2, for_run=False, maintained=True, giver=0),
        Boost("sharp_claws", "damage", "claw", times=2, giver=-5, nth=1),
        Boost("claw", "damage", "fireball", percent=150),
    ),
    (Gift("frost", "spikes", (("damage", 7),)), Gift("claw", "fireball", for_run=False)),
)


def grown(growth, count=1):
    cells = [(x, y) for x in (2, 1, 0) for y in (1, 0, 2)][:count]
    members = [replace(SAMPLE_TEAM.members[0], at=at, growth=growth) for at in cells]
    return Lineup(tuple(members), SAMPLE_TEAM.relics)


@pytest.mark.parametrize(
    ("code", "team"), [(FORMAT_1_SAMPLE, SAMPLE_TEAM), (FORMAT_2_SAMPLE, grown(SAMPLE_GROWTH))]
)
def test_a_sample_still_opens_and_a_team_gets_the_oldest_format_that_holds_it(content, code, team):
    assert decode_team(content.autochess, code) == team
    assert encode_team(content.autochess, team) == code


def test_a_team_that_has_grown_in_every_way_comes_back_from_its_code():
    run = finished_sitting().run
    assert "t_stray" in [member.piece for member in run.bouts[-1].team.members]
    for bout in run.bouts:
        assert decode_team(run.catalog, encode_team(run.catalog, bout.team)) == bout.team


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.integers(-(10**6), 10**6), min_size=1, max_size=5))
def test_a_number_of_any_size_comes_back(content, numbers):
    team = grown(Growth(tuple(Boost("claw", "speed", add=n, giver=-n) for n in numbers)))
    assert decode_team(content.autochess, encode_team(content.autochess, team)) == team


def test_a_code_too_long_to_be_read_is_not_written(content):
    most = Growth(tuple(Boost("claw", "speed", add=1 + n % 60) for n in range(MAX_BOOSTS)))
    code = encode_team(content.autochess, grown(most, 6))
    assert MAX_CODE_LENGTH - 200 < len(code) <= MAX_CODE_LENGTH
    wrapped = "\r\n".join(code[at : at + 60] for at in range(0, len(code), 60))
    assert decode_team(content.autochess, wrapped) == grown(most, 6)
    with pytest.raises(BadTeamCode, match="too many kinds of growth"):
        encode_team(content.autochess, grown(most, 7))


@pytest.mark.parametrize(
    ("boost", "words"),
    [
        (Boost("from_a_pack", "speed", add=1), "pack"),
        (Boost("claw", "from_a_pack", "claw", add=1), "pack"),
        (Boost("claw", "speed", add=10**7), "mistyped"),
    ],
)
def test_growth_that_cannot_be_used_here_is_refused(content, boost, words):
    code = encode_team(content.autochess, grown(Growth((boost,))))
    with pytest.raises(BadTeamCode, match=words):
        decode_team(content.autochess, code)


def test_every_team_of_a_run_comes_back_from_its_code(content):
    for bout in play_run(content.autochess, 1, "steady", "easy").bouts:
        code = encode_team(content.autochess, bout.team)
        assert decode_team(content.autochess, code) == bout.team
        assert len(code) < 1000


def test_every_shipped_id_has_a_tag_of_its_own(content):
    catalog = content.autochess
    for recipe in catalog.recipes.values():
        lists = ((recipe.id,), ()) if recipe.in_active_list else ((), (recipe.id,))
        team = Lineup((Member("tabby", 1, (0, 0), *lists),), ())
        unlisted = recipe.is_buff or recipe.is_consumable
        assert unlisted or decode_team(catalog, encode_team(catalog, team)) == team


@pytest.mark.parametrize(
    "pasted",
    [
        FORMAT_1_SAMPLE.lower(),
        f" “{FORMAT_1_SAMPLE}”。\r\n",
        FORMAT_1_SAMPLE[:20] + "\n" + FORMAT_1_SAMPLE[20:],
        "".join(chr(ord(letter) + 0xFEE0) for letter in FORMAT_1_SAMPLE),
        f"btw 3-1 today! Here: {FORMAT_1_SAMPLE} beat this if you can\nsee you at 8",
        f"我的队伍{FORMAT_1_SAMPLE}来打我呀 666",
        f"mine{FORMAT_1_SAMPLE}gg",
        f"> {FORMAT_1_SAMPLE[:20]}\r\n> {FORMAT_1_SAMPLE[20:]}\r\n\r\nNice team",
        "\u200b".join(FORMAT_1_SAMPLE).replace("-", "\u2013"),
        f"{FORMAT_1_SAMPLE[:-9]} oops, again: `{FORMAT_1_SAMPLE}` or {FORMAT_2_SAMPLE}",
        "blah " * 5000 + FORMAT_1_SAMPLE + " blah" * 5000,
    ],
    ids=lambda pasted: ascii(pasted[:12]),
)
def test_a_code_as_people_paste_it_is_the_same_team(content, pasted):
    assert decode_team(content.autochess, pasted) == SAMPLE_TEAM


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text(), st.text(st.sampled_from("abcxyz 279\n,。好")), st.integers(0, 4))
def test_a_code_of_any_length_is_found_among_any_words(content, before, after, relics):
    team = replace(grown(SAMPLE_GROWTH), relics=("trinket",) * relics)
    message = before + encode_team(content.autochess, team) + after
    assert decode_team(content.autochess, message) == team


def test_words_that_happen_to_end_in_a_checksum_are_no_part_of_the_code(content):
    [code] = sightings(FORMAT_1_SAMPLE)
    assert decode_team(content.autochess, as_text(1, code.data + b"words")) == SAMPLE_TEAM


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (FORMAT_1_SAMPLE[:-3], "cut short"),
        ("TW3" + FORMAT_1_SAMPLE[3:], "format 3.*format 2"),
        ("TW2" + FORMAT_1_SAMPLE[3:], "mistyped"),
        ("TW1" + FORMAT_2_SAMPLE[3:], "mistyped"),
        ("hello", "starts with"),
        (f"btw 3-1! {FORMAT_1_SAMPLE[:-3]} try it", "cut short"),
        (FORMAT_1_SAMPLE + "A" * 10_000, "cut short"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(content, code, words):
    with pytest.raises(BadTeamCode, match=words):
        decode_team(content.autochess, code)


def test_a_team_from_other_content_asks_for_its_pack(content):
    code = encode_team(content.autochess, Lineup(SAMPLE_TEAM.members, ("from_a_pack",)))
    with pytest.raises(BadTeamCode, match="pack"):
        decode_team(content.autochess, f"{code} have fun")


@settings(max_examples=100, derandomize=True)
@given(st.integers(4, len(FORMAT_1_SAMPLE) - 2), st.sampled_from("ABCDEFGH234567"))
def test_a_mistyped_letter_is_noticed(content, at, letter):
    if FORMAT_1_SAMPLE[at] != letter:
        with pytest.raises(BadTeamCode):
            decode_team(
                content.autochess, FORMAT_1_SAMPLE[:at] + letter + FORMAT_1_SAMPLE[at + 1 :]
            )
