"""A save of every format that has ever been written opens whole, and plays to its end."""

import json
import shutil
from pathlib import Path

import pytest

from tests.store.playing import Player, server_on
from turnwright.autochess.battle import events as battle_events
from turnwright.autochess.run import events as run_events
from turnwright.core.events import Event
from turnwright.core.naming import snake_case
from turnwright.forest.rules import events as forest_events
from turnwright.forest.rules.knowledge import Clue
from turnwright.forest.rules.map import Door
from turnwright.forest.rules.world import Death
from turnwright.store import FORMAT_VERSION, Saves
from turnwright.store.events import event_from_data
from turnwright.store.match_layout import resume_match
from turnwright.store.run_layout import resume_run
from turnwright.store.save_file import SaveFile

SAMPLES = Path(__file__).parent / "samples"
EVENTS = {"forest": forest_events, "battle": battle_events, "run": run_events}
each_save = pytest.mark.parametrize(
    "sample",
    [
        f"format-{version}/{name}.sqlite"
        for version in range(1, FORMAT_VERSION + 1)
        for name in ("forest-sample", "forest-fight", "run-sample", "run-grown")
        if (version, name) != (1, "run-grown")
    ],
)


def lost(old, new, place=""):
    """The places of `old` that `new` does not have as they were. It may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [at for key in old for at in lost(old[key], new.get(key, ...), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list | tuple) and len(old) == len(new):
        return [at for n, part in enumerate(old) for at in lost(part, new[n], f"{place}.{n}")]
    return [] if old == new else [place]


@each_save
def test_a_sample_plays_to_the_end(content, tmp_path, sample):
    copy = SaveFile(Path(shutil.copy(SAMPLES / sample, tmp_path)))
    before = copy.load()
    (info,) = Saves(tmp_path).listing()
    assert (info.problem, info.over) == (None, False)
    player = Player(server_on(content, tmp_path), info.kind, info.id, info.summary["token"])
    assert player.view()["version"] == before.revision - 1
    player.play(5000, hurry=True)
    assert Saves(tmp_path).listing()[0].over
    assert player.ask("/record" if info.kind == "forest" else "/battles/1").status_code == 200
    # A seat's fields have defaults, so a renamed one would be dropped without a word.
    seats = (saved.state.get("seats", []) for saved in (before, copy.load()))
    assert all(old.keys() <= new.keys() for old, new in zip(*seats, strict=True))


@each_save
def test_all_that_a_sample_holds_is_read(tmp_path, sample):
    file = SaveFile(Path(shutil.copy(SAMPLES / sample, tmp_path)))
    resume, key = (resume_match, "sitting") if "forest" in sample else (resume_run, "run")
    saved, taken = file.load(), file.load()
    sitting = resume(taken.content, taken.state, taken.journal)
    sitting.mark_as_unsaved()
    assert lost([saved.state[key], saved.journal], sitting.checkpoint()) == []


def test_what_is_stored_without_names_keeps_its_order():
    assert Door.__match_args__[:6] == ("a", "b", "one_way", "locked", "key", "seal")
    assert Clue._fields[:4] == ("kind", "made", "toward", "who")
    assert Death._fields[:4] == ("who", "cause", "round", "room")


@pytest.mark.parametrize("game", EVENTS)
def test_each_kind_of_event_is_read_as_it_was_written(game):
    """Saves, replays and both APIs hold events by name. A new kind gets a line; none is edited."""
    lines = (SAMPLES / f"events/{game}.jsonl").read_text(encoding="utf-8").splitlines()
    examples = [json.loads(line) for line in lines]
    for example in examples:
        assert lost(example, event_from_data(EVENTS[game], example).as_data()) == []
    kinds = [kind for kind in vars(EVENTS[game]).values() if isinstance(kind, type)]
    told = [kind for kind in kinds if issubclass(kind, Event) and not kind.__subclasses__()]
    assert {snake_case(kind.__name__) for kind in told} == {each["type"] for each in examples}
