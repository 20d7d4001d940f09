import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnwright.core.errors import InvalidSetup
from turnwright.core.rng import Rng
from turnwright.forest.rules.map import GameMap, Grid, Room
from turnwright.forest.rules.maze import generate_maze

sides = st.integers(1, 9)
seeds = st.integers(0, 2**64 - 1)
seeded = settings(derandomize=True, deadline=None, max_examples=60)


@seeded
@given(sides, sides, st.floats(0, 1), seeds)
def test_a_maze_is_connected(width, height, chance, seed):
    maze = generate_maze(width, height, chance, Rng(seed))
    reached = [0]
    for room in reached:
        reached += [to for to in maze.neighbors(room) if to not in reached]
    assert len(reached) == width * height


@seeded
@given(sides, sides, seeds)
def test_a_maze_is_a_tree_at_chance_0_and_wide_open_at_1(width, height, seed):
    assert len(generate_maze(width, height, 0.0, Rng(seed)).passages()) == width * height - 1
    every_edge = 2 * width * height - width - height
    assert len(generate_maze(width, height, 1.0, Rng(seed)).passages()) == every_edge


def test_each_wall_is_sampled_once():
    extra = len(generate_maze(41, 41, 0.5, Rng(1)).passages()) - (41 * 41 - 1)
    assert extra / 1600 == pytest.approx(0.5, abs=0.05)  # sampling twice would give 0.75


@pytest.mark.parametrize(
    "arguments", [(0, 3, 0.0), (3, -1, 0.0), (3, 3, -0.1), (3, 3, 1.1), (3, 3, float("nan"))]
)
def test_the_generator_refuses_bad_numbers(arguments):
    with pytest.raises(InvalidSetup):
        generate_maze(*arguments, Rng(0))


def test_only_the_generator_refuses_a_closed_room():
    def factory(at):
        return Room(enterable=at != (1, 0))

    with pytest.raises(InvalidSetup):
        generate_maze(2, 1, 0.0, Rng(0), factory)
    game_map = GameMap(Grid(2, 1), factory)
    game_map.connect(0, 1)
    assert not game_map.can_move(0, 1)
    assert not game_map.can_move(1, 0)


@pytest.mark.parametrize("ends", [(0, 0), (0, 2), (0, 4), (2, 3), (-1, 0), (5, 8)])
def test_a_passage_needs_adjacent_rooms_on_the_map(ends):
    game_map = GameMap(Grid(3, 2))
    for change in (game_map.connect, game_map.disconnect):
        with pytest.raises(InvalidSetup):
            change(*ends)


def test_neighbors_follow_the_passages_both_ways():
    game_map = GameMap(Grid(2, 1))
    assert game_map.neighbors(1) == ()
    game_map.connect(0, 1)
    assert (game_map.neighbors(0), game_map.neighbors(1)) == ((1,), (0,))
    game_map.disconnect(1, 0)
    assert (game_map.neighbors(0), game_map.neighbors(1)) == ((), ())
