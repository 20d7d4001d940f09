"""Plays a DarkForest scenario's commands through a match, which keeps turn order and victory."""

from turnwright.forest.rules import errors
from turnwright.forest.rules.combat import Choice
from turnwright.forest.rules.commands import Choose, command_from_data
from turnwright.forest.rules.match import Match


def act(match: Match, data: dict[str, object]) -> None:
    """Gives the turn's owner a command, written as `command_to_data` would."""
    turn = match.session.turn
    assert turn is not None
    match.apply(turn.owner.id, command_from_data(data))


def fight(match: Match, choices: dict[int, Choice]) -> None:
    """A match takes one choice at a time, so both are checked before either is given."""
    encounter = match.session.encounter
    if match.over:
        raise errors.MatchOver
    if encounter is None:
        raise errors.NotInEncounter
    if set(choices) != {encounter.owner.id, encounter.other.id}:
        raise errors.ChoicesIncomplete
    for who, choice in choices.items():
        encounter.check_choice(match.world, who, choice)
    for who, choice in choices.items():
        match.apply(who, Choose(choice))
