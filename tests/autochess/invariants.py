"""What must hold between any two beats of any battle."""

from turnwright.autochess.battle import events as told
from turnwright.autochess.battle.limits import MAX_ENTRIES, MAX_PIECES, MAX_ROUNDS, MAX_VALUE


def check_position(battle):
    pieces = battle.pieces()
    living = [piece for piece in pieces if piece.alive]
    assert len(pieces) <= MAX_PIECES
    assert battle.round <= MAX_ROUNDS
    assert len({piece.at for piece in living}) == len(living)
    assert set(battle.queue) <= {piece.id for piece in living}
    for piece in pieces:
        assert piece.alive == (piece.hp > 0)
        assert 0 <= piece.hp <= piece.max_hp <= MAX_VALUE
        assert 0 <= piece.shield <= MAX_VALUE
        assert 0 <= piece.at[0] < 6
        assert 0 <= piece.at[1] < 3
        assert max(len(piece.actives), len(piece.passives)) <= MAX_ENTRIES
        entries = piece.actives + piece.passives
        assert all(0 <= v <= MAX_VALUE for entry in entries for v in entry.terms.values())
        assert {result.locked for result in piece.results} <= {None, *(e.uid for e in entries)}
        assert piece.alive or not piece.results
    sides = {piece.side for piece in living}
    if battle.winner in ("left", "right"):
        assert sides == {battle.winner}
    elif battle.winner == "draw":
        assert not sides or battle.round == MAX_ROUNDS or battle.stopped
    else:
        assert len(sides) == 2


def check_story(battle):
    """The events alone account for every piece's hp, cell, lists and death."""
    hp, at, lists, dead = {}, {}, {}, []

    def enter(piece):
        hp[piece.id], at[piece.id] = piece.hp, piece.at
        lists[piece.id, True] = [entry.uid for entry in piece.actives]
        lists[piece.id, False] = [entry.uid for entry in piece.passives]

    def forget(piece, uid):
        for active in (True, False):
            lists[piece, active] = [held for held in lists[piece, active] if held != uid]

    events = battle.events
    for event in events:
        match event:
            case told.BattleBegan():
                for piece in event.pieces:
                    enter(piece)
            case told.Summoned():
                enter(event.piece)
            case told.Damaged():
                hp[event.target] -= event.hp_lost
            case told.Healed():
                hp[event.target] += event.hp_gained
            case told.AttributesChanged():
                hp[event.piece] = event.hp
            case told.Moved():
                assert at[event.piece] == event.origin
                at[event.piece] = event.to
            case told.EntryPlaced():
                forget(event.piece, event.entry.uid)
                lists[event.piece, event.active].insert(event.index, event.entry.uid)
            case told.EntryRemoved():
                forget(event.piece, event.entry)
            case told.ActionBegan():
                assert event.piece not in dead
            case told.Died():
                dead += event.pieces
    pieces = battle.pieces()
    assert sorted(dead) == [piece.id for piece in pieces if not piece.alive]
    for piece in pieces:
        assert (hp[piece.id], at[piece.id]) == (piece.hp, piece.at)
        assert lists[piece.id, True] == [entry.uid for entry in piece.actives]
        assert lists[piece.id, False] == [entry.uid for entry in piece.passives]
    assert [e for e in events if isinstance(e, told.BattleEnded)] == [events[-1]]


def play_checked(battle):
    while battle.winner is None:
        battle.step()
        check_position(battle)
    check_story(battle)
