"""Writes a `RunView` straight as JSON, since most of it has been encoded before."""

from contextlib import suppress
from functools import lru_cache

from pydantic_core import to_json

from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.command_data import command_to_data
from turnwright.autochess.run.commands import Buy, Command
from turnwright.autochess.run.events import Sold
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.refusals import twins
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.shopping import carry_out
from turnwright.autochess.run.stock import PIECE, Offer, on_day
from turnwright.core.errors import Refused
from turnwright.core.events import Event
from turnwright.play.autochess.run_effects import effect_views
from turnwright.play.autochess.run_shapes import RunView
from turnwright.play.autochess.shown_cards import shown_member, shown_offer, shown_team
from turnwright.play.messages import Answer
from turnwright.play.parts import Held, Part, json_list, json_object


def run_view(run: Run, version: int, events: list[Event], held: Held = None) -> Answer[RunView]:
    camp, catalog, economy = run.camp, run.catalog, run.catalog.economy
    outcome, rival = run.outcome, run.challenger
    team, opponent = shown_team(catalog, camp.lineup()), shown_team(catalog, run.opponent)
    expected = team if outcome else shown_team(catalog, run.expected_team())
    cards = dict(zip([recruit.uid for recruit in camp.fielded()], team.cards, strict=True))
    plain = {
        "version": version,
        "over": outcome is not None,
        "outcome": outcome,
        "seed": str(run.seed) if outcome else None,
        "difficulty": run.difficulty.id,
        "day": camp.day,
        "wins": run.wins,
        "lives": run.lives,
        "results": [bout.result for bout in run.bouts],
        "gold": camp.gold,
        "income": {
            "base": on_day(economy.income, camp.day + 1),
            "interest": camp.interest(),
            "win_gold": economy.win_gold,
        },
        "team_size": camp.team_size(),
        "hand": [{"id": card, "refund": camp.stock.card_refund(card)} for card in camp.hand],
        "relic_choices": camp.relic_choices,
        "code": team.code,
        "events": [event.as_data() for event in events],
        "effects": effect_views(catalog, events, camp.offers),
        "reroll_price": camp.reroll_price,
        "challenger": None if rival is None else {"name": rival.name, "days": len(rival.days)},
    }
    recruits = [_recruit(camp, each, cards.get(uid), held) for uid, each in camp.recruits.items()]
    view = json_object(
        plain,
        legal=json_list(map(_command, run.legal())),
        offers=json_list(_offer(camp, each, place, held) for place, each in enumerate(camp.offers)),
        recruits=json_list(recruits),
        teams=b'{"left":%b,"right":%b}' % (team.on_the_left, opponent.on_the_right),
        opponents=json_list(card.sent_to(held) for card in opponent.cards),
        traits=team.traits,
        opponent_traits=opponent.traits,
        expected_team=expected.on_the_left,
    )
    return Answer(view)


@lru_cache(maxsize=2048)
def _command(command: Command) -> bytes:
    """Hundreds are legal, and most were so before."""
    return to_json(command_to_data(command))


def _offer(camp: Camp, offer: Offer | None, place: int, held: Held) -> bytes:
    if offer is None:
        return b"null"
    alike, card = 0, b"null"
    if offer.kind == PIECE:
        alike, card = len(twins(camp, offer.id, 1)), shown_offer(camp, offer).sent_to(held)
    plain = {
        "kind": offer.kind,
        "id": offer.id,
        "price": offer.price,
        "locked": offer.locked,
        "twins": alike,
        "usual_price": camp.stock.price(offer.kind, offer.id),
        "sells": _sold_by_buying(camp, place) if alike + 1 >= camp.economy.merge_count else [],
    }
    return json_object(plain, piece=card)


def _sold_by_buying(camp: Camp, place: int) -> list[str]:
    trial = camp.fork()
    trial.events = []
    with suppress(Refused):
        carry_out(trial, Buy(place))
    return [event.id for event in trial.events if isinstance(event, Sold)]


def _recruit(camp: Camp, recruit: Recruit, in_team: Part | None, held: Held) -> bytes:
    card = in_team or shown_member(camp.stock.catalog, recruit.member())
    plain = {
        "uid": recruit.uid,
        "at": recruit.at,
        "cards": recruit.cards,
        "card_slots": camp.economy.stars[recruit.stars - 1].card_slots,
        "refund": camp.stock.piece_refund(recruit.piece, recruit.stars),
    }
    return json_object(plain, piece=card.sent_to(held))
