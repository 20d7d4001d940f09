"""Sets up a run on the day that a scenario describes."""

from dataclasses import replace

from turnwright.autochess.battle.board import CELLS, LEFT, home_positions, mirrored
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.recruit import Recruit, hire, lineup_of
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.stock import CARD, PIECE, Offer, Stock
from turnwright.core.text import Text
from turnwright.packs.autochess.references import BEHAVIOR, RELIC
from turnwright.packs.faults import KeyPath
from turnwright.scenarios.autochess.cast import Cast
from turnwright.scenarios.autochess.models import AutochessScenario, Owned


class Stall:
    """Raises `ContentError` if the scenario has a fault."""

    def __init__(self, cast: Cast, scenario: AutochessScenario) -> None:
        self._cast, self._shop, self._left = cast, scenario.shop, scenario.left
        self._check(scenario)
        catalog = cast.catalog
        economy = replace(catalog.economy, team_size=(CELLS,), relic_days=())
        if not scenario.shop.income:
            economy = replace(economy, income=(0,), win_gold=0, interest_cap=0)
        self._stock = Stock(replace(catalog, economy=economy))  # It draws no custom piece.
        pieces = catalog.pieces | {piece.id: piece for piece in cast.kinds.values()}
        self._stock.catalog = replace(self._stock.catalog, pieces=pieces)
        foes = [
            self._hire(("right", "pieces", n), n, foe).moved(mirrored(foe.at))
            for n, foe in enumerate(scenario.right.pieces)
        ]
        self._opponent = lineup_of(foes, scenario.right.relics)

    def open(self, seed: int) -> Run:
        """The recruits' uids count from 1, through `left` and then the bench."""
        difficulty = next(iter(self._stock.economy.difficulties.values()))
        run = Run(self._stock, seed, difficulty, self._same_opponent, True)
        camp, shop = run.camp, self._shop
        run.opponent = self._opponent
        camp.day, camp.gold, camp.lives = shop.day, shop.gold, shop.lives or camp.lives
        camp.team_sizes = (shop.team_size,)
        camp.hand, camp.relics = list(shop.hand), list(self._left.relics)
        camp.relic_choices = list(shop.relic_choices)
        for index, standing in enumerate(self._left.pieces):
            camp.last_uid += 1
            recruit = self._hire(("left", "pieces", index), camp.last_uid, standing)
            camp.keep(recruit.moved(standing.at))
        for index, owned in enumerate(shop.bench):
            camp.last_uid += 1
            camp.keep(self._hire(("shop", "bench", index), camp.last_uid, owned))
        self._lay_out(camp)
        return run

    def _same_opponent(self, *_: object) -> Lineup:
        return self._opponent

    def _hire(self, path: KeyPath, uid: int, owned: Owned) -> Recruit:
        recruit = hire(self._stock.catalog, uid, self._cast.kinds[path].id)
        return replace(recruit, stars=owned.stars or 1)

    def _lay_out(self, camp: Camp) -> None:
        shop, kinds = self._shop, self._cast.kinds
        pieces = [kinds["shop", "offers", n].id for n in range(len(shop.offers))]
        for kind, wares in ((PIECE, pieces), (CARD, shop.card_offers)):
            for place, ware in zip(camp.open_places(kind), wares, strict=False):
                camp.offers[place] = Offer(kind, ware, camp.stock.price(kind, ware), False)
        if shop.stock:
            camp.roster = {}
        for index in range(len(shop.stock)):
            piece = kinds["shop", "stock", index]
            camp.roster.setdefault(max(1, piece.tier), []).append(piece.id)

    def _check(self, scenario: AutochessScenario) -> None:
        cast, shop, economy = self._cast, self._shop, self._cast.catalog.economy
        checker = cast.checker
        cast.check_ids(("shop", "hand"), shop.hand, BEHAVIOR)
        cast.check_ids(("shop", "card_offers"), shop.card_offers, BEHAVIOR)
        cast.check_ids(("shop", "relic_choices"), shop.relic_choices, RELIC)
        for path, count, most in (
            (("shop", "offers"), len(shop.offers), economy.piece_offers),
            (("shop", "card_offers"), len(shop.card_offers), economy.card_offers),
            (("left", "pieces"), len(scenario.left.pieces), shop.team_size),
        ):
            if count > most:
                checker.fault(path, Text(f"there is room for only {most}", f"最多只能放 {most} 个"))
        for key, side in (("left", scenario.left), ("right", scenario.right)):
            for index, piece in enumerate(side.pieces):
                if piece.hp is not None:
                    cause = Text(
                        "in a run, every piece starts at full hp", "对局中棋子总是满血开战"
                    )
                    checker.fault((key, "pieces", index, "hp"), cause)
                if (piece.at in home_positions(LEFT)) != (key == "left"):
                    cause = Text(
                        "in a run, a piece stands in its own half", "对局中棋子须在己方半场"
                    )
                    checker.fault((key, "pieces", index, "at"), cause)
        for index, step in enumerate(scenario.steps or ()):
            if (name := step.arguments().get("recruit")) is not None:
                cast.check_name(("steps", index, "recruit"), name)
        checker.raise_if_faulty()
