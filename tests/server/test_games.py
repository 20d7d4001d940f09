import pytest

from turnwright.server.games import MemoryStore, UnknownGame


def test_a_full_store_forgets_the_game_left_alone_the_longest():
    store = MemoryStore(capacity=2)
    played, idle = store.add("played"), store.add("idle")
    with store.open(played):
        pass
    store.add("new")
    with store.open(played) as game:
        assert game == "played"
    with pytest.raises(UnknownGame), store.open(idle):
        pass
