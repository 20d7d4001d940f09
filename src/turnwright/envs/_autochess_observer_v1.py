"""What `-v1` sees beyond `-v0`: traits, growth, consumables, prices and lives."""

from collections.abc import Sequence
from math import prod

from turnwright.autochess.battle.catalog import ATTRIBUTES, Catalog, count_traits
from turnwright.autochess.growth import Growth
from turnwright.autochess.lineup import Member
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.run import DRAWN, LOST, WON, Run
from turnwright.autochess.run.view import CampView
from turnwright.envs._autochess_actions import most_recruits
from turnwright.envs._autochess_observer import Observer, Shapes, amount, places_of
from turnwright.envs._spaces import Floats

_RESULTS = (WON, LOST, DRAWN)
_SPANS = (True, False)  # for the run, or for the next battle
_CHANGES = 4  # added, taken away, multiplied up, multiplied down


class ObserverV1(Observer):
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._traits = places_of(catalog.traits)
        self._all_recipes = places_of(catalog.recipes)
        # An attribute and a term may share an id.
        fields = [(True, key) for key in ATTRIBUTES] + [(False, key) for key in catalog.terms]
        self._fields = {field: place for place, field in enumerate(fields)}
        self._boosts = (len(_SPANS), len(fields), _CHANGES)
        super().__init__(catalog)

    def _layout(self, catalog: Catalog) -> Shapes:
        economy, traits = catalog.economy, len(self._traits)
        status = traits + prod(self._boosts) + len(self._all_recipes)
        return super()._layout(catalog) | {
            "lives": (1,),
            "last_result": (len(_RESULTS),),
            "reroll_price": (1,),
            "consumable_offers": (economy.card_offers,),
            "consumables_in_hand": (economy.hand_size,),
            "traits": (traits, 3),
            "opponent_traits": (traits, 3),
            "offer_status": (economy.piece_offers, status),
            "recruit_status": (most_recruits(catalog), status),
            "opponent_status": (max(economy.team_size), status),
        }

    def _write(self, part: dict[str, Floats], run: Run, view: CampView) -> None:
        super()._write(part, run, view)
        part["lives"][0] = amount(run.lives)
        part["last_result"][:] = [run.camp.last_result == result for result in _RESULTS]
        part["reroll_price"][0] = amount(view.reroll_price)
        recipes, first_card = self._catalog.recipes, self._economy.piece_offers
        for place, offer in enumerate(view.offers[first_card:]):
            part["consumable_offers"][place] = offer is not None and recipes[offer.id].is_consumable
        for place, card in enumerate(view.hand[: self._economy.hand_size]):
            part["consumables_in_hand"][place] = recipes[card].is_consumable
        self._write_traits(part["traits"], [one for one in view.recruits if one.at is not None])
        self._write_traits(part["opponent_traits"], run.opponent.members)
        for row, offer in zip(part["offer_status"], view.offers, strict=False):
            if offer is not None:
                self._write_status(row, offer.id, offer.growth)
        for row, recruit in zip(part["recruit_status"], view.recruits, strict=False):
            self._write_status(row, recruit.piece, recruit.growth)
        for row, member in zip(part["opponent_status"], run.opponent.members, strict=False):
            self._write_status(row, member.piece, member.growth)

    def _write_traits(self, rows: Floats, team: Sequence[Recruit | Member]) -> None:
        counts = count_traits([self._catalog.pieces[one.piece] for one in team])
        for key, count in counts.items():
            levels = [level.count for level in self._catalog.traits[key].levels]
            ahead = [level for level in levels if level > count]
            rows[self._traits[key]] = (
                count / max(self._economy.team_size),
                1 - len(ahead) / len(levels) if levels else 0,
                count / ahead[0] if ahead else 1,
            )

    def _write_status(self, row: Floats, piece: str, growth: Growth) -> None:
        row[[self._traits[trait] for trait in self._catalog.pieces[piece].traits]] = 1
        first_gift = len(row) - len(self._all_recipes)
        for gift in sorted(growth.gifts, key=lambda gift: gift.for_run):
            row[first_gift + self._all_recipes[gift.entry]] = 1 if gift.for_run else 0.5
        totals: dict[tuple[int, int], tuple[int, int, int]] = {}
        for boost in growth.boosts:
            key = _SPANS.index(boost.for_run), self._fields[boost.entry is None, boost.field]
            added, over, under = totals.get(key, (0, 1, 1))
            totals[key] = added + boost.add, over * boost.times * boost.percent, under * 100
        boosts = row[len(self._traits) : first_gift].reshape(self._boosts)
        for key, (added, over, under) in totals.items():
            up, down = (1 - under / over, 0.0) if over > under else (0.0, 1 - max(over, 0) / under)
            boosts[key] = amount(added), amount(-added), up, down
