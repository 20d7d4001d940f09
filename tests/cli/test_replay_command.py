import json
from pathlib import Path

from tests.records.support import bot_battle_replay
from turnwright.records.replay.file import replay_bytes

MATCH = Path(__file__).parents[1] / "records/samples/forest-1.replay.json.gz"


def test_verifying_passes_and_fails(run, write, content):
    raw = replay_bytes(bot_battle_replay(content.data["autochess"], content.autochess, 1))
    sound = run("replay", write("a.json", raw.decode()), "--verify", "--json")
    assert (sound.status, json.loads(sound.out)["verified"]) == (0, True)

    data = json.loads(raw)
    data["battle"]["record"]["lines"][0]["en"] = "[red]{x}\x1b[2J"
    data["battle"]["seed"] = "2"
    edited = run("replay", write("b.json", json.dumps(data)), "--verify")
    assert edited.status == 1
    assert "[red]{x}\\x1b[2J" in edited.out
    assert edited.out.splitlines()[-1].startswith("Not verified. The battle, beat")


def test_a_seat_sees_less(run):
    whole, own = (run("replay", MATCH, *eyes).out.splitlines() for eyes in ([], ["--eyes", 0]))
    assert set(own) < set(whole)


def test_bad_input_exits_with_2(run, write, tmp_path):
    for bad in ([write("a.json", "{}")], [tmp_path], [tmp_path / "no"], [MATCH, "--eyes", 99]):
        result = run("replay", *bad, "--json")
        assert (result.status, result.out, bool(result.err)) == (2, "", True)
