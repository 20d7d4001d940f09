"""What a shopper sees, as numbers from 0 to 1. docs/agents.md promises the order and meaning."""

from collections.abc import Iterable

import numpy as np

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.lineup import Member
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.stock import PIECE
from turnwright.autochess.run.view import CampView
from turnwright.envs._autochess_actions import CELLS, most_recruits
from turnwright.envs._autochess_wares import ownable_pieces, ownable_recipes
from turnwright.envs._spaces import Floats

_FIGURE_HEAD = 2 + len(CELLS)
_OFFER_HEAD = 3

Shapes = dict[str, tuple[int, ...]]


def places_of(ids: Iterable[str]) -> dict[str, int]:
    return {key: place for place, key in enumerate(ids)}


def amount(number: int) -> float:
    """Under 1 however large it is, and 0 for less than nothing."""
    return number / (number + 10) if number > 0 else 0


class Observer:
    def __init__(self, catalog: Catalog) -> None:
        self._economy = catalog.economy
        self._pieces = places_of(piece.id for piece in ownable_pieces(catalog))
        self._recipes = places_of(ownable_recipes(catalog))
        self._relics = places_of(catalog.relics)
        self._shapes = self._layout(catalog)
        self.parts: dict[str, slice] = {}
        self.size = 0
        for name, shape in self._shapes.items():
            self.parts[name] = slice(self.size, self.size + int(np.prod(shape)))
            self.size = self.parts[name].stop

    def encode(self, run: Run) -> Floats:
        out = np.zeros(self.size, np.float32)
        part = {name: out[where].reshape(self._shapes[name]) for name, where in self.parts.items()}
        self._write(part, run, run.view())
        return out

    def _layout(self, catalog: Catalog) -> Shapes:
        economy = catalog.economy
        figure = _FIGURE_HEAD + len(self._pieces) + len(self._recipes)
        return {
            "run": (5,),
            "piece_offers": (economy.piece_offers, _OFFER_HEAD + len(self._pieces)),
            "card_offers": (economy.card_offers, _OFFER_HEAD + len(self._recipes)),
            "roster": (len(self._pieces),),
            "hand": (economy.hand_size + 1, len(self._recipes)),
            "relics": (len(self._relics),),
            "relic_choices": (economy.relic_choices, len(self._relics)),
            "recruits": (most_recruits(catalog), figure),
            "opponent": (max(economy.team_size), figure),
            "opponent_relics": (len(self._relics),),
        }

    def _write(self, part: dict[str, Floats], run: Run, view: CampView) -> None:
        economy = self._economy
        part["run"][:] = (
            view.day / economy.last_day,
            run.wins / economy.wins_needed,
            min(run.lives / economy.lives, 1),  # A recipe may give more.
            amount(view.gold),
            view.team_size / max(economy.team_size),
        )
        rows = [*part["piece_offers"], *part["card_offers"]]
        for row, offer in zip(rows, view.offers, strict=True):
            if offer is not None:
                ids = self._pieces if offer.kind == PIECE else self._recipes
                row[:_OFFER_HEAD] = 1, amount(offer.price), offer.locked
                row[_OFFER_HEAD + ids[offer.id]] = 1
        part["roster"][[self._pieces[piece] for piece in view.roster]] = 1
        for row, card in zip(part["hand"][:-1], view.hand, strict=False):
            row[self._recipes[card]] = 1
        self._write_order(part["hand"][-1], view.hand[economy.hand_size :])
        part["relics"][[self._relics[relic] for relic in view.relics]] = 1
        for row, relic in zip(part["relic_choices"], view.relic_choices, strict=False):
            row[self._relics[relic]] = 1
        for row, recruit in zip(part["recruits"], view.recruits, strict=False):
            self._write_figure(row, recruit)
        if view.opponent is not None:
            for row, member in zip(part["opponent"], view.opponent.members, strict=False):
                self._write_figure(row, member)
            part["opponent_relics"][[self._relics[relic] for relic in view.opponent.relics]] = 1

    def _write_figure(self, row: Floats, figure: Recruit | Member) -> None:
        row[:2] = 1, figure.stars / len(self._economy.stars)
        if figure.at is not None:
            row[2 + CELLS.index(figure.at)] = 1
        row[_FIGURE_HEAD + self._pieces[figure.piece]] = 1
        for entries in (figure.actives, figure.passives):
            self._write_order(row[_FIGURE_HEAD + len(self._pieces) :], entries)

    def _write_order(self, row: Floats, recipes: Iterable[str]) -> None:
        """1 for the first, 1/2 for the second and so on: far smaller than a row for each place."""
        for place, recipe in reversed(list(enumerate(recipes, 1))):
            row[self._recipes[recipe]] = 1 / place
