import gzip
import json
import random
from pathlib import Path

import pytest
from pydantic_core import from_json, to_json

from tests.records.support import KINDS, bot_battle_replay, read, short_file, short_replay
from turnwright.autochess.bots.runs import start_run
from turnwright.autochess.text.log import game_log
from turnwright.core.errors import TurnwrightError
from turnwright.packs import manifest
from turnwright.packs.content import rebuild
from turnwright.records.forest import ForestRecord
from turnwright.records.replay import limits
from turnwright.records.replay.autochess import RunNotOver, run_replay
from turnwright.records.replay.file import read_replay, replay_bytes
from turnwright.records.replay.format import FORMAT_VERSION
from turnwright.records.replay.log import replay_log
from turnwright.records.replay.making import TooLargeToExport
from turnwright.records.replay.verify import first_difference


def sample(kind, version=1):
    path = Path(__file__).parent / "samples" / f"{kind}-{version}.replay.json.gz"
    return gzip.decompress(path.read_bytes())


def fields_of(old, new):
    """`new`, without the fields that have been added since `old` was written."""
    if isinstance(old, dict):
        return {key: fields_of(part, new[key]) for key, part in old.items()}
    if isinstance(old, list):
        return [fields_of(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.fixture(scope="module")
def fresh():
    """A file of each kind, made by today's rules."""
    return {kind: short_file(kind) for kind in KINDS}


@pytest.mark.parametrize("kind", KINDS)
def test_a_fresh_file_verifies(fresh, kind):
    assert first_difference(read_replay(fresh[kind])) is None


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
@pytest.mark.parametrize("kind", KINDS)
def test_a_sample_still_opens_with_all_its_words(kind, version):
    replay = read_replay(sample(kind, version))
    written = json.loads(sample(kind, version))
    assert fields_of(written, json.loads(replay_bytes(replay))) == written
    assert replay.kind == kind
    assert len(replay_log(replay)) > 20


def test_a_barred_passage_is_told_once_to_whoever_looks(fresh):
    data = json.loads(fresh["forest"])
    for seat, side in enumerate(["near", "far"]):
        line = {"frame": len(data["record"]["rounds"]) - 1, "type": "passage_changed"}
        data["record"]["lines"] += [{**line, "text": {"en": side, "zh": side}, "witnesses": [seat]}]
    last = [replay_log(read(data), eyes)[-1].en.strip() for eyes in (None, 0, 1)]
    assert last == ["near", "near", "far"]


def test_words_that_are_stored_in_other_places_make_no_difference(fresh):
    data = json.loads(fresh["battle"])
    record = data["battle"]["record"]
    record["entries"].append({**record["entries"][0], "card": {"en": "New", "zh": "新"}})
    record["states"][0]["actives"][0] = len(record["entries"]) - 1
    for beat in record["beats"]:
        for event in beat["events"]:
            event.pop("line", None)
    assert first_difference(read(data)) is None


def test_a_replays_version_tells_the_pack_format_of_its_content():
    assert {1: 1, 2: 1}[FORMAT_VERSION] == manifest.FORMAT


def test_a_bot_battle_is_the_one_that_its_seed_logs(content):
    file = replay_bytes(bot_battle_replay(content.data["autochess"], content.autochess, 1))
    assert replay_log(read_replay(file))[-15:] == game_log(content.autochess, 1)[-15:]


def test_a_file_verifies_by_its_own_content(fresh):
    data = json.loads(read_replay(fresh["battle"]).content)
    for piece in data["pieces"].values():
        piece["speed"] = 7
    changed = bot_battle_replay(data, rebuild("autochess", data), 1)
    assert changed.battle.record != read_replay(fresh["battle"]).battle.record
    assert first_difference(read_replay(replay_bytes(changed))) is None


@pytest.mark.parametrize(
    ("kind", "edit", "named"),
    [
        ("forest", lambda d: d["commands"].pop(), "end before the game"),
        ("forest", lambda d: d["commands"].insert(0, [1, {"do": "hide"}]), "Command 1 is refused"),
        ("forest", lambda d: d["record"].update(seed="2"), "frame 0, world."),
        ("forest", lambda d: d["record"]["lines"][-1].update(type="fled"), '"fled"'),
        ("forest", lambda d: d["record"]["legend"].update(wounds_per_life=0), "wounds_per_life"),
        ("battle", lambda d: d["battle"]["record"]["entries"][0].update(uses_left=77), "77"),
        ("battle", lambda d: d["battle"]["record"]["beats"].pop(), "record.beats"),
        ("run", lambda d: d.update(outcome="won"), 'outcome: the file has "won"'),
        ("run", lambda d: d["days"][1].update(seed="5"), "Day 2, seed"),
        ("run", lambda d: d["days"].pop(), "days: the file has"),
        (
            "battle",
            lambda d: d["battle"]["record"]["states"][0].update(hp=-1),
            "beat 0, pieces.0.hp",
        ),
        ("battle", lambda d: d["battle"]["record"].update(winner="draw"), "record.winner"),
    ],
)
def test_the_first_difference_is_named(fresh, kind, edit, named):
    data = json.loads(fresh[kind])
    edit(data)
    assert named in first_difference(read(data)).en


def test_an_unfinished_run_is_not_exported(content):
    with pytest.raises(RunNotOver):
        run_replay(content.data["autochess"], start_run(content.autochess, 1, "easy"), [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gb18030"])
def test_any_way_of_saving_opens_the_same(fresh, encoding):
    text = json.dumps(json.loads(fresh["battle"]), indent=1, sort_keys=True, ensure_ascii=False)
    replay = read_replay(text.replace("\n", "\r\n").encode(encoding))
    assert replay == read_replay(gzip.compress(fresh["battle"], 1))
    assert first_difference(replay) is None


def test_whole_numbers_may_be_saved_as_floats(fresh):
    text = json.dumps(json.loads(fresh["battle"], parse_int=float))
    assert read_replay(text.encode()) == read_replay(fresh["battle"])


HEAD = b'{"format": "turnwright.replay", "format_version": '
REFUSALS = {
    "not a Turnwright replay": lambda: b"\x89PNG\xff\xff",
    "format 7, and this Turnwright reads format 2": lambda: HEAD + b"7}",
    "cut short": lambda: sample("battle")[:-9],
    "nested over 64": lambda: HEAD + b"[" * 70 + b"]" * 70 + b"}",
    "64 deep": lambda: HEAD + b"[" * 100_000,
    "100 times its size": lambda: gzip.compress(b" " * (limits.ANY_FILE_MAY_UNPACK_TO + 1), 1),
    "unpacked": lambda: gzip.compress(sample("battle"))[:500],
}


@pytest.mark.parametrize("words", REFUSALS)
def test_bad_input_is_refused_with_its_cause(words):
    with pytest.raises(TurnwrightError, match=words):
        read_replay(REFUSALS[words]())


@pytest.mark.parametrize(
    ("kind", "limit"),
    [("forest", "MAX_VALUES"), ("run", "MAX_REPLAY_BYTES"), ("battle", "MAX_REPLAY_BYTES")],
)
def test_a_file_is_exported_exactly_if_it_would_open(fresh, monkeypatch, kind, limit):
    raw = fresh[kind]
    needed = limits.count_values(raw) if limit == "MAX_VALUES" else len(raw)
    monkeypatch.setattr(limits, limit, needed)
    assert read_replay(replay_bytes(short_replay(kind))).kind == kind
    monkeypatch.setattr(limits, limit, needed - 1)
    with pytest.raises(TooLargeToExport):
        short_replay(kind)
    for file in (raw, gzip.compress(raw, 1)):
        with pytest.raises(limits.ReplayTooLarge):
            read_replay(file)


def test_of_a_flood_of_faults_only_the_first_is_worked_out():
    data = json.loads(sample("battle"))
    data["battle"]["record"]["beats"] = [{"round": 1, "queue": [[]] * 99, "pieces": []}] * 99
    with pytest.raises(TurnwrightError, match=r"at battle\.record\.beats\.0\.queue\.0") as raised:
        read(data)
    assert raised.value.__context__.error_count() == 2  # and that beat has no `events`


def test_a_bug_in_reading_is_not_called_damage(fresh, monkeypatch):
    monkeypatch.setattr(ForestRecord, "sight", lambda *_: {}["ours"])
    with pytest.raises(KeyError, match="ours"):
        read_replay(fresh["forest"])


ODD_VALUES = [None, -1, 0, 1, 99, 2**70, 0.5, True, "", "{x}", "9" * 20, [], [[]], {}, {"a": 1}]


def mutate(data, rng):
    """Changes or drops one value, at any depth."""
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if data[key] and isinstance(data[key], dict | list) and rng.random() < 0.85:
        mutate(data[key], rng)
    elif rng.random() < 0.2:
        del data[key]
    else:
        data[key] = rng.choice(ODD_VALUES)


def fuzz(raw, seed, rounds):
    rng, refused = random.Random(seed), 0
    for turn in range(rounds):
        data = from_json(raw)
        if turn % 8 == 0:
            inner = json.loads(data["content"])
            mutate(inner, rng)
            data["content"] = json.dumps(inner)
        else:
            mutate(data[rng.choice([k for k in data if isinstance(data[k], dict | list)])], rng)
        damaged = bytearray(to_json(data))
        if turn % 8 == 1:
            damaged[rng.randrange(len(damaged))] = rng.randrange(256)
        try:
            replay = read_replay(bytes(damaged))
            replay_log(replay)
            first_difference(replay)
        except TurnwrightError:
            refused += 1
    return refused


@pytest.mark.parametrize("kind", KINDS)
def test_a_fuzzed_file_is_read_or_refused(fresh, kind):
    assert 0 < fuzz(fresh[kind], 1, 24) < 24
