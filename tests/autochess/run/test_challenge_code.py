import gzip
import json
import zlib
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from turnwright.autochess import challenge_errors as errors
from turnwright.autochess.challenge import Challenge, Origin, PlayedDay, PlayedRun
from turnwright.autochess.challenge_code import decode_challenge, encode_challenge
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.code_text import as_letters, from_letters
from turnwright.core.errors import TurnwrightError
from turnwright.core.rng import MAX_SEED
from turnwright.core.text import Text
from turnwright.packs.autochess.rules_digest import rules_digest
from turnwright.packs.content import rebuild

SAMPLES = Path(__file__).parents[2] / "records" / "samples"
TITLE = Text("Mice", "老鼠")


class Sample:
    """The run of a frozen replay, with its frozen content."""

    def __init__(self):
        replay = json.loads(gzip.decompress((SAMPLES / "run-2.replay.json.gz").read_bytes()))
        self.data = json.loads(replay["content"])
        self.catalog = rebuild("autochess", self.data)
        self.origin = Origin(rules_digest(self.data), TITLE, "1.2")
        results = {"left": "won", "right": "lost", "draw": "drawn"}
        team_of = TypeAdapter(Lineup).validate_python
        days = [
            PlayedDay(team_of(d["left"]), results[d["record"]["winner"]]) for d in replay["days"]
        ]
        played = PlayedRun("Ann 安", replay["outcome"], tuple(days))
        self.challenge = Challenge(int(replay["seed"]), replay["difficulty"], played)
        self.code = self.written(self.challenge)

    def written(self, challenge):
        return encode_challenge(self.catalog, self.origin, challenge)

    def read(self, message):
        return decode_challenge(self.catalog, self.origin, message)

    def signed(self, **changes):
        return replace(self.challenge, challenger=replace(self.challenge.challenger, **changes))


@pytest.fixture(scope="module")
def sample():
    return Sample()


def sealed(payload):
    return f"TWC1-{as_letters(zlib.compress(payload))}"


def test_the_frozen_code_opens_whole(sample):
    assert sample.read((SAMPLES / "challenge-1.txt").read_text("ascii")) == sample.challenge
    teams = [day.team for day in sample.challenge.challenger.days]
    assert any(member.growth for team in teams for member in team.members)
    assert any(team.relics for team in teams)


@pytest.mark.parametrize("seed", [0, 255, 256, MAX_SEED])
def test_any_seed_and_an_empty_team_come_back(sample, seed):
    challenge = replace(sample.signed(days=(PlayedDay(Lineup((), ()), "drawn"),)), seed=seed)
    assert sample.read(sample.written(challenge)) == challenge


def test_a_code_survives_a_chat(sample):
    code = sample.code
    wrapped = "\n> ".join(code[at : at + 60] for at in range(0, len(code), 60))
    for message in (
        f"beat this (https://example.org/my%20game/autochess/#player=a-b&challenge={code}).",
        f"来打我{code}。怎么样",
        f"btw c1-0! {code}and then some words",
        f"[{code[:40]}…]({code})",
        code.lower(),
        wrapped,
        quote(wrapped),
        "\u200b".join(code),
    ):
        assert sample.read(message) == sample.challenge


def test_a_cut_or_altered_code_never_opens_as_another(sample):
    code = sample.code
    for at in range(len("TWC1-"), len(code) - 1):
        other = "B" if code[at] == "A" else "A"
        with pytest.raises(errors.DamagedChallenge):
            sample.read(code[:at])
        try:
            assert sample.read(code[:at] + other + code[at + 1 :]) == sample.challenge
        except errors.DamagedChallenge:
            continue


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ("hello", errors.NotAChallenge),
        ("TW1-AENBZBQBVP7IOFYD", errors.NotAChallenge),
        ("TWC2-AAAA", errors.NewerChallenge),
        ("TWC1-" + "A" * 90_000, errors.ChallengeTooLong),
        (sealed(bytes(5_000_000)), errors.ChallengeTooLong),
        (sealed(b""), errors.DamagedChallenge),
    ],
    ids=range(6),
)
def test_what_is_no_challenge_is_told_apart(sample, message, error):
    with pytest.raises(error):
        sample.read(message)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.data())
def test_a_forged_code_is_refused_or_whole(sample, data):
    payload = bytearray(zlib.decompress(from_letters(sample.code[5:], len(sample.code))))
    payload[data.draw(st.integers(0, len(payload) - 1))] = data.draw(st.integers(0, 255))
    try:
        challenge = sample.read(sealed(payload))
    except TurnwrightError:
        return
    assert sample.read(sample.written(challenge)) == challenge


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>{name}</b>", "<b>{name}</b>"),
        (" a\n\tb\u202e\x00 ", "a b"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("x" * 50, "x" * 20),
    ],
)
def test_a_name_is_one_short_line(sample, typed, kept):
    assert sample.read(sample.written(sample.signed(name=typed))).challenger.name == kept


@pytest.mark.parametrize(
    ("title", "version", "words"),
    [
        (Text("Cats", "猫"), "3", "needs “Cats, version 3”, and this is “Mice, version 1.2”"),
        (TITLE, "1.2", "another edition of “Mice, version 1.2”"),
        (Text("", ""), "", "other pieces or numbers than “Mice, version 1.2”"),
    ],
)
def test_other_content_is_named(sample, title, version, words):
    code = encode_challenge(sample.catalog, Origin(b"other", title, version), sample.challenge)
    with pytest.raises(errors.NeedsOtherContent, match=words):
        sample.read(code)


def test_only_what_is_played_makes_content_other(sample):
    data = deepcopy(sample.data)
    for entries in (*data.values(), data["economy"]["difficulties"]):
        for key, entry in entries.items():
            looks = {look: "?" for look in ("name", "icon") if look in entry}
            entries[key] = dict(reversed((entry | looks).items()))
    data["pieces"]["chick"]["picture"] = "art/chick.png"
    data["families"]["unused"] = {"name": "Unused"}
    assert rules_digest(data) == sample.origin.digest
    reordered = data | {"pieces": dict(reversed(data["pieces"].items()))}
    assert rules_digest(reordered) != sample.origin.digest
    for entry, key in ((data["economy"]["run"], "lives"), (data["pieces"]["chick"], "max_hp")):
        before = rules_digest(data)
        entry[key] += 1
        assert rules_digest(data) != before
