"""Observations and masks say what the view says, and nothing else."""

import numpy as np
import pytest

from tests.forest.secrets_scramble import scramble
from tests.forest.secrets_support import moment_of
from tests.forest.support import arena, wearing
from turnwright.envs import forest_v0
from turnwright.envs._forest_picture import picture
from turnwright.envs._forest_text import sketch
from turnwright.forest.encoding.actions import Actions
from turnwright.forest.encoding.observer import Observer
from turnwright.forest.rules import commands
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.view_data import view_to_data

RULESETS = ["standard", "map_a", "classic"]
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def observed(view):
    observer = Observer(view.ruleset)
    observer.write(view)
    return bytes(observer.buffer)


def encoded(view):
    actions = Actions(view.ruleset)
    actions.write_mask(view)
    return observed(view), bytes(actions.mask)


def side(at, to):
    return next(name for name, step in STEPS.items() if step == (to[0] - at[0], to[1] - at[1]))


def name_of(command, at):
    """From the command as the HTTP API gives it."""
    if command["do"] == "choose":
        return "fight" if command["choice"] == "attack" else "retreat"
    if "to" in command:
        return f"{command['do']} {side(at, command['to'])}"
    return " ".join(map(str, command.values()))


def check_map(parts, data, ruleset):
    """Draws the documented flags from the view's JSON."""
    rooms = parts["map"].reshape(data["height"], data["width"], -1)
    wanted = np.zeros_like(rooms)

    def flag(at, place, on=True):
        wanted[at[1], at[0], place] = max(on, wanted[at[1], at[0], place])

    for room in data["rooms"]:
        at = room["at"]
        for place, on in enumerate([True, room["visited"], room["searched"], room["bare"]]):
            flag(at, place, on)
        for to in room["exits"]:
            flag(at, 4 + list(STEPS).index(side(at, to)))
        for door in room["doors"]:
            flag(at, 8 + list(STEPS).index(side(at, door["to"])), door["locked"])
        flag(at, 15, room["trap"] is not None)
        for clue in room["clues"]:
            flag(at, 22 + ["tracks", "blood", "searched", "corpse"].index(clue["kind"]))
            if clue["toward"]:
                flag(at, 26 + list(STEPS).index(clue["toward"]))
        if room["kind"]:
            flag(at, 30 + list(ruleset.rooms).index(room["kind"]))
    me, story = data["me"]["at"], data["story"] or {"goals": []}
    for place, where in {
        12: [me],
        13: data["lit"],
        14: [seen["at"] for seen in data["sightings"]] + [me] * len(data["others"]),
        16: [room["at"] for room in data["doomed"]],
        17: [room["at"] for room in data["doomed"] if room["round"] <= data["round"] + 1],
        18: data["closed"],
        19: data["places"].values(),
        20: [goal["at"] for goal in story["goals"] if goal["id"] == story["next"]],
        21: [event["at"] for event in data["countdown"]],
    }.items():
        for at in filter(None, where):
            flag(at, place)
    assert np.array_equal(rooms, wanted)
    edged = np.pad(rooms, ((1, 1), (1, 1), (0, 0)))
    around = [edged[me[1] + 1 + dy, me[0] + 1 + dx] for dx, dy in [(0, 0), *STEPS.values()]]
    assert np.array_equal(parts["around"], np.concatenate(around))


def check_senses(parts, data):
    needle = data["compass"]["bearing"] if data["compass"] else ""
    assert parts["compass"][:5].tolist() == [way in needle for way in [*STEPS, "here"]]
    assert parts["hints"].tolist() == [way in data["hints"] for way in [*STEPS, "here"]]
    assert parts["glows"].tolist() == [way in data["glows"] for way in STEPS]
    assert parts["alive"].tolist() == [one["alive"] for one in data["characters"]]
    assert parts["turn"].tolist() == list(data["turn"].values())


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_over_whole_matches_each_legal_command_is_one_allowed_action(ruleset, packed, pack):
    env, dice = (
        forest_v0.env(ruleset=ruleset, pack=pack if packed else None),
        np.random.default_rng(1),
    )
    table, names, verbs = env._table, env.action_names, set()
    actions = Actions(table.ruleset)
    env.reset(seed=1)
    for step, agent in enumerate(env.agent_iter()):
        seen, _, over, _, _ = env.last()
        view = table.match.view(env.possible_agents.index(agent))
        allowed = seen["action_mask"].nonzero()[0].tolist()
        meant = [actions.command(action, view) for action in allowed]
        assert sorted(meant, key=repr) == sorted(legal_commands(view), key=repr)
        at = view.known.grid.position(view.room)
        told = [name_of(commands.command_to_data(command), at) for command in meant]
        assert told == [names[action] for action in allowed]
        verbs |= {name.split()[0] for name in told}
        if step % 5 == 0 or over:
            # What was written before must leave no trace.
            assert seen["observation"].tobytes() == observed(view)
            assert seen in env.observation_space(agent)
            parts = {key: seen["observation"][at] for key, at in env.observation_parts.items()}
            data = view_to_data(view)
            check_map(parts, data, table.ruleset)
            check_senses(parts, data)
        env.step(None if over else dice.choice(allowed))
    if packed and ruleset == "standard":
        assert verbs == {name.split()[0] for name in names}
        assert {"equip pike", "use salve", "equip salve", "attack 8"} <= set(names)


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("seed", range(6))
def test_two_states_with_one_view_look_the_same(ruleset, seed):
    def shown(view):
        return encoded(view), sketch(view, "en"), picture(view).tobytes()

    real = moment_of((ruleset, seed % 3 > 0, seed), 25 * seed, in_a_fight=seed % 2 == 1)
    for seat in {*real.waiting_for(), 0} - set(real.notices.wanderers):
        twin = real.fork()
        scramble(twin, seat, seed)
        assert shown(twin.view(seat)) == shown(real.view(seat))


def test_a_fight_in_numbers():
    me = {"at": [0, 0], "wounds": 1, "bag": {"bandage": 3}}
    match = arena((5, 5), me, wearing([0, 0], "helmet", life=3))
    match.apply(0, commands.Attack(1))
    view = match.view(0)
    observer = Observer(view.ruleset)
    observer.write(view)
    values = np.frombuffer(observer.buffer, np.float32)
    parts = {name: values[where].tolist() for name, where in observer.parts.items()}
    worn = [item.id for item in view.ruleset.items.values() if item.slot]
    assert parts["phase"] == [0, 0, 1]
    assert parts["seat"] == [1, 0, 0, 0]
    assert parts["round"] == pytest.approx([1 / 300])
    assert parts["me"] == [1, 0.5, 0.5, 0, 0, *(item == "dagger" for item in worn)]
    foe = [1, 0.75, 0, 0, 0, *(item in ("dagger", "helmet") for item in worn)]
    assert parts["opponent"] == foe
    assert parts["others"] == [0] * len(foe) + foe + [0] * 2 * len(foe)
    # 25 for the dagger, less 10 for agility, and less 10 more for the helmet.
    assert parts["encounter"] == pytest.approx([1 / 10, 1, 1, 0.05, 0.15])
    bag = {"dagger": 0.5, "compass": 0.5, "bandage": 0.75}
    assert parts["bag"] == [bag.get(item, 0) for item in view.ruleset.items]
