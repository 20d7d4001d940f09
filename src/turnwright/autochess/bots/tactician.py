"""The best bot: it weighs pieces, cards, traits, relics, cells and order by practice battles."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.appraisal import CardValue, Trial, general_value, place_for
from turnwright.autochess.bots.arranging import PLACE, REORDER, RETEACH, arrange, step_toward
from turnwright.autochess.bots.moves import fielded
from turnwright.autochess.bots.practice import Practice
from turnwright.autochess.bots.reader import ReaderShopper
from turnwright.autochess.bots.squad import Squad
from turnwright.autochess.bots.taste import KeenTaste, Taste
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import commands
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.autochess.run.recruit import Recruit, lineup_of, strength
from turnwright.autochess.run.stock import PIECE, Offer
from turnwright.autochess.run.view import CampView
from turnwright.core.rng import Rng

SYNERGY: Final = "synergy"
# The kinds of decision that can be switched off, to see what each is worth.
DECISIONS: Final = (RETEACH, REORDER, PLACE, SYNERGY)

_TRIES: Final = {RETEACH: 6, PLACE: 28, REORDER: 48}
_BATTLES: Final = 6
# An opponent sees no rival and practises against itself, which is worth fewer tries.
_UNSEEN_SHARE: Final = 4
_USUAL_LEVEL: Final = 12  # percent of a holder's strength
_MOST_LIKING: Final = 15  # percent
_DOUBT: Final = 5
_SMALLEST_TEAM: Final = 3  # that shows how a piece gets on with others


class TacticianShopper(ReaderShopper):
    def __init__(self, rng: Rng, without: str = "") -> None:
        """`without` is one of `DECISIONS`, or empty."""
        super().__init__(rng)
        self._without = without
        self._keen: KeenTaste | None = None
        self._cards: dict[str, CardValue] = {}
        self._trials: dict[int, Trial] = {}
        self._plan: list[Recruit] | None = None

    def new_taste(self, catalog: Catalog) -> Taste:
        self._keen = KeenTaste(catalog)
        self._keen.sees_traits = self._without != SYNERGY
        return self._keen

    def choose(self, view: CampView) -> commands.Command:
        if self._plan is None:
            self._weigh_offers(view)
            command = super().choose(view)
            if not isinstance(command, commands.Fight):
                return command
            self._plan = self._arrange(view)
        is_same_team = [r.uid for r in fielded(view)] == [r.uid for r in self._plan]
        step = step_toward(view, self._plan) if is_same_team else None
        if step is None:
            self._plan = None
        return step or commands.Fight()

    def pick_relic(self, view: CampView) -> int:
        trial = Trial(view.catalog, _team(view), 2 * _BATTLES, self._seed())
        gains = [trial.with_relic(relic) for relic in view.relic_choices]
        return gains.index(max(gains))

    def appraise(self, view: CampView, card: str) -> CardValue:
        """Half by what it does in general, and half by what it does for this team."""
        if card not in self._cards:
            value = general_value(view.catalog, card)
            if self._without != SYNERGY and fielded(view):
                own = self._trial(view).with_card(card)
                on_top = own.on_top if own.percent > value.percent else value.on_top
                value = CardValue((value.percent + own.percent) // 2, on_top)
            self._cards[card] = CardValue(value.percent, value.on_top or self._without == REORDER)
        return self._cards[card]

    def card_appeal(self, squad: Squad, offer: Offer) -> int:
        return 0 if self._without == RETEACH else super().card_appeal(squad, offer)

    def treat(self, squad: Squad) -> commands.Command | None:
        return None if self._without == RETEACH else super().treat(squad)

    def _trial(self, view: CampView) -> Trial:
        """One for each day, with the team as it then stands."""
        if view.day not in self._trials:
            self._trials = {view.day: Trial(view.catalog, _team(view), _BATTLES, self._seed())}
        return self._trials[view.day]

    def _weigh_offers(self, view: CampView) -> None:
        """Each piece and trait is tried once, when it is first on offer."""
        self.taste(view)
        taste = self._keen
        if taste is None or not taste.sees_traits or len(fielded(view)) < _SMALLEST_TEAM:
            return
        for offer in view.offers if view.opponent is not None else []:
            if offer is not None and offer.kind == PIECE and offer.id not in taste.piece_percents:
                taste.piece_percents[offer.id] = self._piece_percent(view, offer.id)
                for trait in view.catalog.pieces[offer.id].traits:
                    self._weigh_trait(view, taste, trait)

    def _piece_percent(self, view: CampView, piece: str) -> int:
        """How it compares with its tier, in this team. Few battles tell it, so it counts little."""
        trial, catalog = self._trial(view), view.catalog
        members = trial.team.members
        places = list(range(len(members)))
        self.rng.shuffle(places)
        leaving = places[: max(1, len(members) // 2)]
        gain = trial.with_piece(piece, leaving) * len(members) // len(leaving)
        before = sum([strength(catalog, members[place].piece, 1) for place in leaving])
        by_tier = 100 * strength(catalog, piece, 1) * len(leaving) // max(1, before) - 100
        return 100 + max(-_MOST_LIKING, min((gain - by_tier) // _DOUBT, _MOST_LIKING))

    def _weigh_trait(self, view: CampView, taste: KeenTaste, trait: str) -> None:
        for level in view.catalog.traits[trait].levels:
            shops = [entry for entry in level.actives + level.passives if entry.recipe.in_shop]
            if not shops and (trait, level.count) not in taste.level_percents:
                gain = max(0, self._trial(view).with_level(level))
                taste.level_percents[trait, level.count] = 50 + 50 * gain // _USUAL_LEVEL

    def _arrange(self, view: CampView) -> list[Recruit]:
        catalog = view.catalog
        if self._without == SYNERGY:
            catalog = _without_traits(catalog)
        team, rival = fielded(view), view.opponent or _team(view)
        if self._without != REORDER:
            team = [self._in_usual_order(view, recruit) for recruit in team]
        for move, tries in _TRIES.items():
            # New seeds for each kind, or the luck that the last one found would hide any gain.
            practice, rng = Practice(catalog, rival, self._seed()), Rng(self._seed())
            if move != self._without:
                share = _UNSEEN_SHARE if view.opponent is None else 1
                team = arrange(view, team, practice, move, tries // share, rng)
            if practice.is_stopped:
                break
        return team

    def _in_usual_order(self, view: CampView, recruit: Recruit) -> Recruit:
        """Yesterday's order was made for yesterday's rival."""
        entries = list(recipe_ids(view.catalog.pieces[recruit.piece].actives))
        for card in recruit.cards:
            if card in recruit.actives:
                entries.insert(place_for(len(entries), self.appraise(view, card).on_top), card)
        return recruit.relisted(True, entries, recruit.cards)

    def _seed(self) -> int:
        return self.rng.below(2**30)


def _team(view: CampView) -> Lineup:
    return lineup_of(fielded(view), view.relics)


def _without_traits(catalog: Catalog) -> Catalog:
    traits = {key: replace(trait, levels=()) for key, trait in catalog.traits.items()}
    return Catalog(
        catalog.terms,
        catalog.families,
        catalog.recipes,
        catalog.pieces,
        catalog.relics,
        catalog.economy,
        traits,
    )
