import pytest
from pydantic_core import to_json

from turnwright.forest.bots.driver import play_one, seat_npcs
from turnwright.forest.rules.match import start_match
from turnwright.records.forest import ForestRecord
from turnwright.records.forest_recorder import ForestRecorder
from turnwright.records.forest_sight import sight_of
from turnwright.records.forest_world import world_to_data


@pytest.mark.parametrize("ruleset", ["standard", "map_a", "classic"])
def test_each_frame_reads_back_as_it_was(content, ruleset):
    match = start_match(content.forest.rulesets[ruleset], 7)
    bots, recorder = seat_npcs(match, 7), ForestRecorder(match, 7)
    worlds, views, told = [], {}, 0
    while True:
        recorder.capture()
        if len(match.events) > told:
            for who, known in enumerate(match.world.knowledge):
                if any(event is known.events[-1] for event in match.events[told:]):
                    view = sight_of(match.view(who))
                    del view["legal"]
                    views[len(worlds), who] = to_json(view)
            worlds.append(to_json(world_to_data(match)))
            told = len(match.events)
        if not play_one(match, bots):
            break

    saved = recorder.record().model_dump_json()
    record = ForestRecord.model_validate_json(saved)
    assert [to_json(record.sight(frame)) for frame in range(len(record.rounds))] == worlds
    assert views
    for (frame, who), view in views.items():
        assert to_json(record.sight(frame, who)) == view
    for who, known in enumerate(match.world.knowledge):
        witnessed = [line.type for line in record.lines if who in line.witnesses]
        assert witnessed == [event.as_data()["type"] for event in known.events]
    assert len(saved) < sum(map(len, worlds)) / 2
