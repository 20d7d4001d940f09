"""Replays of teams that have grown."""

import json

import pytest

from tests.records.support import read
from tests.store.growing import finished_sitting, growing
from tests.store.playing import server_on
from turnwright.records.replay.autochess import battle_replay, run_replay
from turnwright.records.replay.file import replay_bytes
from turnwright.records.replay.format import DamagedReplay
from turnwright.records.replay.log import replay_log
from turnwright.records.replay.verify import first_difference


@pytest.fixture(scope="module")
def files():
    sitting, data = finished_sitting(), growing().data["autochess"]
    run, bout = sitting.run, sitting.run.bouts[1]
    battle = battle_replay(data, run.catalog, bout.team, bout.team, bout.seed)
    return {r.kind: replay_bytes(r) for r in (run_replay(data, run, sitting.commands), battle)}


def boost_of(fight, side):
    return fight[side]["members"][0]["growth"]["boosts"][0]


@pytest.mark.parametrize("kind", ["run", "battle"])
def test_it_is_of_format_2_and_opens_shows_and_verifies(files, kind):
    replay = read(json.loads(files[kind]))
    assert (replay.format_version, replay_bytes(replay)) == (2, files[kind])
    assert len(replay_log(replay)) > 20
    assert first_difference(replay) is None


def test_growth_that_the_commands_did_not_earn_is_a_difference(files):
    data = json.loads(files["run"])
    boost_of(data["days"][1], "left")["add"] = 777
    assert "growth.boosts.0.add: the file has 777" in first_difference(read(data)).en


@pytest.mark.parametrize(
    ("field", "value"),
    [("source", "nope"), ("field", "nope"), ("add", 2**70), ("nth", -1), ("times", [])],
)
def test_unsound_growth_is_refused_with_its_place(files, field, value):
    data = json.loads(files["battle"])
    boost_of(data["battle"], "right")[field] = value
    with pytest.raises(DamagedReplay, match=rf"right\.members\.0\.growth\.boosts\.0\.{field}"):
        first_difference(read(data))


def test_a_preview_counts_the_files_growth_and_checks_it(files, content, tmp_path):
    data, server = json.loads(files["battle"]), server_on(content, tmp_path)
    fight, record = data["battle"], data["battle"].pop("record")
    hit_points = [record["states"][place]["hp"] for place in record["beats"][0]["pieces"]]
    body = {"content": data["content"], "fight": fight, "hit_points": hit_points}

    def preview():
        moment = {"beat": 0, "piece": 0}
        return server.post("/internal/replays/previews", json={**body, **moment}).json()

    assert "Drill" in preview()["numbers"][0]["sum"]["en"]
    boost_of(fight, "left")["source"] = "nope"
    assert preview()["error"]["code"] == "damaged_replay"
