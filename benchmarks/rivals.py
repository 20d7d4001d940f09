"""Other engines' random games, as yardsticks. Each function plays one and gives its steps."""

import random

import pyspiel
from catanatron import Color, Game, RandomPlayer

_LASER_TAG = pyspiel.load_game("laser_tag")


def catanatron_plies(seed: int) -> int:
    game = Game([RandomPlayer(color) for color in Color], seed=seed + 1)  # it takes 0 for no seed
    game.play()
    return len(game.state.actions)


def laser_tag_steps(seed: int) -> int:
    """A step is one joint move of both players. Chance nodes are played, but not counted."""
    rng, state, steps = random.Random(seed), _LASER_TAG.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        else:
            state.apply_actions([rng.choice(state.legal_actions(player)) for player in (0, 1)])
            steps += 1
    return steps
