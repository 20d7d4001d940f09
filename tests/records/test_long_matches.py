"""Format 2, in which a long list is given by what changed in it."""

import gzip
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.records.support import read, short
from turnwright.records import forest_changes, tracks
from turnwright.records.replay import limits
from turnwright.records.replay.file import read_replay, replay_bytes
from turnwright.records.replay.forest import forest_replay
from turnwright.records.replay.format import DamagedReplay
from turnwright.records.replay.verify import first_difference
from turnwright.store.forest import Sitting

LISTS = st.lists(st.integers(0, 1), max_size=6)


def sample(version):
    path = Path(__file__).parent / f"samples/forest-{version}.replay.json.gz"
    return json.loads(gzip.decompress(path.read_bytes()))


@given(st.lists(LISTS | st.integers(0, 1), min_size=1))
def test_patches_give_back_each_frame(history):
    whole = [(n, held) for n, held in enumerate(history) if n == 0 or held != history[n - 1]]
    patched = tracks.patched(whole)
    assert tracks.patches_fit(patched)
    assert tracks.unpatched(patched) == whole
    assert list(tracks.lengths(patched)) == list(tracks.lengths(whole))
    assert [tracks.held_at(patched, frame) for frame in range(len(history))] == history


def test_a_track_grows_with_its_changes_and_not_with_its_list():
    writer = tracks.TrackWriter()
    writer.put(0, [0] * 500)
    for frame in range(1, 2000):
        writer.patch(frame, {frame % 500: frame})
    assert sum(len(held) for _, held in writer.track) <= 500 + 2 * 2000


def test_a_frame_draws_only_the_rooms_that_changed(content, monkeypatch):
    drawn, sight_of = [], forest_changes.sight_of

    def counted(view):
        drawn.append(len(view.known.exits))
        return sight_of(view)

    monkeypatch.setattr(forest_changes, "sight_of", counted)
    Sitting.start(content.forest.standard, 3, players=0).record()
    assert sum(drawn) < 2 * len(drawn)


def test_a_match_takes_format_2_only_if_format_1_cannot_hold_it(content, monkeypatch):
    played = Sitting.start(content.forest.standard, 3, players=0)
    record = played.record()
    parts = content.data["forest"], "standard", 0, played.commands, record
    assert forest_replay(*parts).format_version == record.format_version == 1
    monkeypatch.setattr(limits, "MAX_PLACES_IN_FORMAT_1", 100)
    replay = read_replay(replay_bytes(forest_replay(*parts)))
    assert replay.format_version == replay.record.format_version == 2
    assert replay.record.in_oldest_format(10**9) == record
    assert first_difference(replay) is None


def test_the_sample_of_format_2_shows_what_that_of_format_1_does():
    old, new = read(sample(1)), read(sample(2), sort_keys=True)
    assert new.record.in_oldest_format(10**9) == old.record


def test_an_edited_patch_is_a_difference():
    data = short("forest")
    data |= {"format_version": 2, "record": read(data).record.with_patches().model_dump()}
    assert first_difference(read(data, sort_keys=True)) is None
    frame, patch = next(each for each in data["record"]["world"]["rooms"] if type(each[1]) is dict)
    patch.update(dict.fromkeys(patch, data["record"]["world"]["rooms"][0][1][0]))
    assert f"frame {frame}, world.rooms" in first_difference(read(data)).en


@pytest.mark.parametrize(
    "track",
    [
        [[0, {"0": 0}]],
        [[0, 0], [1, {"0": 0}]],
        [[0, [0, 0]], [1, {}]],
        [[0, [0, 0]], [1, {"3": 0}]],
        [[0, [0, 0]], [1, {"-1": 0}]],
        [[0, [0, 0]], [1, {"x": 0}]],
        [[0, [0, 0]], [1, {"0": 10**9}]],
        [[0, [0, 0]], [1, {"0": 1}], [2, {"0": 0}]],
    ],
)
def test_a_patch_that_does_not_fit_is_damage(track):
    data = sample(2)
    data["record"]["world"]["rooms"] = track
    with pytest.raises(DamagedReplay, match=r"record\.world\.rooms"):
        read(data)
