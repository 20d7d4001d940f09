"""Steps a run through a scenario's commands, and compares the shop with what it expects."""

from collections import Counter
from dataclasses import replace
from typing import Any

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.team import Team
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.command_data import command_from_data
from turnwright.autochess.run.commands import Buy, Fight
from turnwright.autochess.run.days import end_day
from turnwright.autochess.run.lineup import battle_between, build_team
from turnwright.autochess.run.recruit import Recruit, hire
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.stock import CARD, PIECE
from turnwright.core.text import Text
from turnwright.packs.faults import KeyPath, plain_form
from turnwright.scenarios.autochess.cast import OFFER, Cast
from turnwright.scenarios.autochess.expectations import Records, ShopFacts
from turnwright.scenarios.autochess.models import AutochessScenario
from turnwright.scenarios.autochess.record import read_battle, read_piece
from turnwright.scenarios.autochess.shares import Trial
from turnwright.scenarios.autochess.stall import Stall
from turnwright.scenarios.steps import AnyStep, play_steps

_NOWHERE = -1  # The run refuses it, as any place or uid that it lacks.
_UNFOUGHT = Text("battle: none has been fought", "battle：还没有战斗过")


def shop_trial(cast: Cast, scenario: AutochessScenario) -> Trial:
    stall, document = Stall(cast, scenario), cast.checker.document
    first = stall.open(0)
    # What cannot be set up is a fault.
    battle_between(first.catalog, first.camp.lineup(), first.opponent, 0, False)

    def trial(seed: int, held: Counter[KeyPath]) -> list[Text]:
        return play_steps(document, scenario.steps or [], _Days(scenario, stall.open(seed), held))

    return trial


class _Days:
    def __init__(self, scenario: AutochessScenario, run: Run, held: Counter[KeyPath]) -> None:
        self._run, self._camp, self._held = run, run.camp, held
        owned = [*scenario.left.pieces, *scenario.shop.bench]
        self._names = {uid: piece.name for uid, piece in enumerate(owned, 1)}
        self._offered = [offer.name for offer in scenario.shop.offers]
        self._first_offers = run.camp.offers.copy()
        self._foes = [piece.name for piece in scenario.right.pieces]
        self._fighters: list[str] = []
        self._newcomers: Counter[str] = Counter()

    def state(self) -> object:
        return self._whole(), self._camp.recruits.copy(), len(self._run.events)

    def do(self, step: AnyStep) -> None:
        camp, given = self._camp, step.arguments()
        if "recruit" in given:
            uids = {name: uid for uid, name in self._names.items()}
            given["recruit"] = uids.get(given["recruit"], _NOWHERE)
        if "offer" in given:
            ids = [offer.id if offer else None for offer in camp.offers]
            given["offer"] = _place_of(given["offer"], self._offer_names(), ids)
        if "card" in given:
            given["card"] = _place_of(given["card"], list(camp.hand))
        command = command_from_data({"do": step.do, **given})
        names, newest = dict(enumerate(self._offer_names())), camp.last_uid + 1
        fork = self._run.fork() if isinstance(command, Fight) else None
        self._run.apply(command)
        if isinstance(command, Buy) and (name := names.get(command.offer)):
            self._names[newest] = name
        for recruit in camp.recruits.values():
            self._name_of(recruit)
        if fork is not None:
            end_day(fork.camp)
            self._fighters = [self._name_of(recruit) for recruit in fork.camp.fielded()]

    def check(self, index: int, step: AnyStep) -> list[Text]:
        about_pieces = any(
            any(facts.by_name().values()) for facts in (step.expect, *step.expect.sometimes)
        )
        whole, records = self._whole(), self._records() if about_pieces else {}
        for place, share in enumerate(step.expect.sometimes):
            path = ("steps", index, "expect", "sometimes", place)
            self._held[path] += not self._failures(share, whole, records)
        return self._failures(step.expect, whole, records)

    def _failures(self, facts: ShopFacts, whole: dict[str, Any], records: Records) -> list[Text]:
        failures = facts.failures(whole, records)
        if facts.battle is None:
            return failures
        if not self._run.bouts:
            return [*failures, _UNFOUGHT]
        battle = self._run.battle(self._run.bouts[-1])
        battle.run()
        return failures + facts.battle.failures(*read_battle(battle, self._fighters + self._foes))

    def _name_of(self, recruit: Recruit) -> str:
        if recruit.uid not in self._names:
            self._newcomers[recruit.piece] += 1
            self._names[recruit.uid] = f"{recruit.piece}#{self._newcomers[recruit.piece]}"
        return self._names[recruit.uid]

    def _offer_names(self) -> list[str | None]:
        """A name stays with its place while the same kind is on offer there, until it is bought."""
        taken = self._names.values()
        return [
            name if now and first and now.id == first.id and name not in taken else None
            for name, now, first in zip(
                self._offered, self._camp.offers, self._first_offers, strict=False
            )
        ]

    def _whole(self) -> dict[str, Any]:
        camp = self._camp
        pieces, cards = ([o for o in camp.offers if o and o.kind == k] for k in (PIECE, CARD))
        return {
            "day": camp.day,
            "gold": camp.gold,
            "lives": camp.lives,
            "team": [self._name_of(recruit) for recruit in camp.fielded()],
            "bench": [self._name_of(r) for r in camp.recruits.values() if r.at is None],
            "hand": list(camp.hand),
            "relics": list(camp.relics),
            "offers": [offer.id for offer in pieces],
            "prices": [offer.price for offer in pieces],
            "card_offers": [offer.id for offer in cards],
            "card_prices": [offer.price for offer in cards],
            "reroll_price": camp.reroll_price,
        }

    def _records(self) -> Records:
        """Each piece as it would enter a battle. Only those on the board are lent anything."""
        camp, catalog = self._camp, self._run.catalog
        team = _deployed(catalog, camp.lineup())
        found = [
            (self._name_of(r), r, record) for r, record in zip(camp.fielded(), team, strict=True)
        ]
        others = {self._name_of(r): r for r in camp.recruits.values() if r.at is None}
        for place, offer in enumerate(camp.offers):
            if offer is not None and offer.kind == PIECE:
                others[f"{OFFER}#{place}"] = hire(catalog, 0, offer.id, camp.growth_of(offer))
        plain = replace(catalog, traits={})
        found += [(n, r, _deployed(plain, Lineup((r.member(),), ()))[0]) for n, r in others.items()]
        return {name: record | {"at": r.at, "stars": r.stars} for name, r, record in found}


def _deployed(catalog: Catalog, lineup: Lineup) -> list[dict[str, Any]]:
    battle = Battle.between(catalog, build_team(catalog, lineup, LEFT), Team([]), 0, False)
    return [read_piece(piece) for piece in battle.pieces()]


def _place_of(written: int | str, *lists: list[str | None]) -> int:
    """A name is matched as it is written, and an id as a clean file would spell it."""
    if isinstance(written, int):
        return written
    for word in (written, plain_form(written)):
        for words in lists:
            if word in words:
                return words.index(word)
    return _NOWHERE
