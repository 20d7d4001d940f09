"""What must hold after any command of any run."""

from collections import Counter

from turnwright.autochess.run import events


def snapshot(run):
    camp = run.camp
    fields = (camp.day, camp.gold, camp.offers, camp.recruits, camp.hand, camp.relics)
    kept = (camp.lives, camp.reroll_price, camp.stock_growth, camp.uses, camp.returned, camp.work)
    return repr(
        (*fields, *kept, camp.relic_choices, camp.rng.state(), run.bouts, run.opponent, run.events)
    )


def check_run(run):
    camp, economy = run.camp, run.catalog.economy
    recruits = list(camp.recruits.values())
    cells = [recruit.at for recruit in camp.fielded()]
    assert camp.gold >= 0
    assert camp.reroll_price >= 0
    assert len(camp.hand) <= economy.hand_size
    assert all(offer.price >= 0 for offer in camp.offers if offer)
    assert len(set(cells)) == len(cells) <= camp.team_size()
    largest = max(economy.team_size[: camp.day])
    assert len(recruits) <= largest + economy.bench_size
    if not any(isinstance(event, events.TeamShrank) for event in run.events):
        assert len(recruits) - len(cells) <= economy.bench_size
    assert all(0 <= x < 3 and 0 <= y < 3 for x, y in cells)
    assert len(set(camp.relics)) == len(camp.relics)
    assert run.opponent.members
    kinds = Counter((r.piece, r.stars) for r in recruits if r.stars < len(economy.stars))
    assert all(count < economy.merge_count for count in kinds.values())
    for recruit in recruits:
        piece = run.catalog.pieces[recruit.piece]
        own = [entry.recipe.id for entry in piece.actives + piece.passives]
        assert sorted(recruit.actives + recruit.passives) == sorted([*own, *recruit.cards])
        assert len(recruit.cards) <= economy.stars[recruit.stars - 1].card_slots
        assert not any(run.catalog.recipes[card].is_consumable for card in recruit.cards)
    check_accounts(run)
    check_growth(run)


def check_accounts(run):
    """No card is made or lost, and no gold or life comes from nowhere."""
    cards, earned, lives = Counter(), 0, run.catalog.economy.lives
    for event in run.events:
        match event:
            case events.DayBegan():
                earned += event.income + event.interest + event.win_gold
            case events.Bought():
                earned -= event.price
                cards[event.id] += event.kind == "card"
            case events.Sold():
                earned += event.refund
                cards[event.id] -= event.kind == "card"
            case events.Paid():
                earned += event.gold
                lives += event.lives
            case events.Fought():
                lives -= event.result == "lost"
            case events.Gained():
                cards[event.id] += event.kind == "card" and event.had_room
            case events.Consumed():
                cards[event.card] -= 1
    slotted = [card for recruit in run.camp.recruits.values() for card in recruit.cards]
    assert +cards == Counter(run.camp.hand + slotted)
    assert run.camp.gold <= earned
    assert 0 <= run.lives == lives


def check_growth(run):
    """All growth was told as it came, and each result is kept once."""
    told = [event.growth for event in run.events if isinstance(event, events.Grew)]
    sources = {part.source for growth in told for part in growth.boosts + growth.gifts}
    for recruit in run.camp.recruits.values():
        boosts = recruit.growth.boosts
        assert {part.source for part in boosts + recruit.growth.gifts} <= sources
        assert len({boost.identity() for boost in boosts}) == len(boosts)
