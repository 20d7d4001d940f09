"""Builds the bare session that a DarkForest scenario describes."""

from collections import deque

from turnwright.core.rng import Rng
from turnwright.core.text import Text
from turnwright.forest.rules.character import Character, Kind, create_character
from turnwright.forest.rules.combat import Dice
from turnwright.forest.rules.effects.words import Borne
from turnwright.forest.rules.map import GameMap, Grid, Room
from turnwright.forest.rules.ruleset import Body, Ruleset
from turnwright.forest.rules.spawning import drawn_world
from turnwright.forest.rules.world import World
from turnwright.scenarios.forest.models import CharacterModel, ForestScenario, MapModel


class ScriptedDice(Dice):
    """Gives the scripted rolls, and then the seed's."""

    def __init__(self, rng: Rng, rolls: list[int]) -> None:
        super().__init__(rng)
        self.script = deque(rolls)

    def roll(self) -> int:
        return self.script.popleft() if self.script else super().roll()


def build_world(scenario: ForestScenario, ruleset: Ruleset) -> World:
    if scenario.map is not None:
        world = World(ruleset, _map(scenario.map), recording=True)
    else:
        assert ruleset.drawn is not None
        world = drawn_world(ruleset, ruleset.drawn, recording=True)
    for pile in scenario.loot:
        world.place_loot(world.grid.room(pile.at), pile.items)
    for model in scenario.characters:
        world.register(_character(model, ruleset, world.grid.room(model.at)))
    return world


def body_of(model: CharacterModel, ruleset: Ruleset) -> Body:
    named = (wanderer.body for wanderer in ruleset.wanderers if wanderer.id == model.wanderer)
    return next(named, ruleset.human)


def _map(model: MapModel) -> GameMap:
    grid, closed = Grid(model.width, model.height), set(model.closed)
    game_map = GameMap(grid, lambda at: Room(enterable=at not in closed))
    for room in range(grid.size):
        for other in grid.adjacent(room):
            game_map.connect(room, other)
    for a, b in model.walls:
        game_map.disconnect(grid.room(a), grid.room(b))
    return game_map


def _character(model: CharacterModel, ruleset: Ruleset, room: int) -> Character:
    kind = Kind.WANDERER if model.wanders else Kind(model.kind)
    name = Text(model.name, model.name)
    character = create_character(ruleset, body_of(model, ruleset), name, kind, room)
    if model.life is not None:
        character.life = model.life
    character.wounds = model.wounds
    character.hidden = model.hidden
    for item_id, count in model.bag.items():
        character.bag.add(ruleset.items[item_id], count)
    for item_id in model.equip:
        character.equip(item_id)
    character.magazines.update({gun: rounds for gun, rounds in model.magazine.items() if rounds})
    for item_id, left in model.charges.items():
        if left < ruleset.items[item_id].charges:
            character.spent[item_id] = ruleset.items[item_id].charges - left
    for status, turns in model.statuses.items():
        character.statuses[status] = Borne(ruleset.statuses[status], turns, -1)
    character.refit()
    return character
