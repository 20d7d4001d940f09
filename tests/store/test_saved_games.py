"""The copy of a game in memory never says anything that its file does not."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from turnwright.play.errors import NotFound
from turnwright.play.games import Checkpoint, SavedGames, SaveTrouble
from turnwright.store import Saves


class Tally:
    def __init__(self, marks, saved=None):
        self.marks, self.saved = marks, saved

    def checkpoint(self):
        if self.saved == len(self.marks):
            return None
        news, self.saved = self.marks[self.saved :], len(self.marks)
        return Checkpoint({"count": self.saved}, {"marks": news}, {}, False)


def tallies(folder, capacity=8):
    def restore(_, state, journal):
        return Tally(journal["marks"], state["count"])

    return SavedGames(Saves(folder), "run", lambda _: {}, restore, capacity)


def marks_of(games, game_id):
    with games.open(game_id) as game:
        return game.marks


def mark(games, game_id, value, then=lambda: None):
    with games.open(game_id) as game:
        game.marks.append(value)
        then()


def test_of_two_servers_that_play_at_once_the_later_is_refused(tmp_path):
    one, two = tallies(tmp_path), tallies(tmp_path)
    game_id = one.add(Tally([]))
    with pytest.raises(SaveTrouble) as refusal:
        mark(one, game_id, "slow", then=lambda: mark(two, game_id, "quick"))
    assert refusal.value.code == "save_moved_on"
    assert marks_of(one, game_id) == marks_of(two, game_id) == ["quick"]


def test_racing_servers_keep_exactly_what_they_acknowledged(tmp_path):
    servers = [tallies(tmp_path), tallies(tmp_path)]
    game_id = servers[0].add(Tally([]))

    def attempt(value):
        try:
            mark(servers[value % 2], game_id, value)
        except SaveTrouble:
            return []
        return [value]

    with ThreadPoolExecutor(4) as pool:
        kept = [value for values in pool.map(attempt, range(30)) for value in values]
    assert kept
    assert sorted(marks_of(tallies(tmp_path), game_id)) == kept


@pytest.mark.parametrize("failure", [NotFound, ZeroDivisionError])
def test_a_request_that_fails_half_way_changes_nothing(tmp_path, failure):
    def fail():
        raise failure

    games = tallies(tmp_path)
    game_id = games.add(Tally(["kept"]))
    with pytest.raises(failure):
        mark(games, game_id, "undone", then=fail)
    assert marks_of(games, game_id) == ["kept"]


def test_memory_holds_only_the_games_played_last(tmp_path):
    games = tallies(tmp_path, capacity=2)
    added = [Tally([number]) for number in range(3)]
    ids = [games.add(game) for game in added]
    assert marks_of(games, ids[2]) is added[2].marks
    assert marks_of(games, ids[0]) is not added[0].marks
    assert marks_of(games, ids[0]) == [0]
