"""Random legal teams, and random legal changes to them."""

from collections.abc import Callable
from dataclasses import replace

from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.bots.formation import cells_for, plain_reach
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.core.grid import Position
from turnwright.core.rng import Rng
from turnwright.lab.autochess.builds_leads import FAMILY, Lead, serves
from turnwright.lab.autochess.builds_market import Market

_ATTEMPTS = 30


class Drafter:
    """Half of the pieces and cards that it reaches for serve the `lead`."""

    def __init__(self, market: Market, lead: Lead, rng: Rng) -> None:
        self._market, self._catalog, self._rng = market, market.catalog, rng
        self._pieces = [piece for piece in market.pieces if serves(self._catalog, piece, lead)]
        recipes = self._catalog.recipes
        self._cards = [card for card in market.cards if (FAMILY, recipes[card].family) == lead]

    def draft(self) -> Lineup | None:
        """A full team, with the rest of the gold in stars. None if no piece can be afforded."""
        market, relics = self._market, list(self._market.relics)
        self._rng.shuffle(relics)
        team = Lineup((), tuple(relics[: market.relic_count]))
        for _ in range(_ATTEMPTS):
            trial = self._hire(team)
            team = trial if market.allows(trial) else team
        if not team.members:
            return None
        team = self._spend(team)
        cells = cells_for([plain_reach(self._catalog.pieces[m.piece]) for m in team.members])
        placed = (replace(m, at=at) for m, at in zip(team.members, cells, strict=True))
        return replace(team, members=tuple(placed))

    def changed(self, team: Lineup, fits: Callable[[Lineup], bool]) -> Lineup | None:
        """One change, the savings that pay for it, and stars for any gold that it frees."""
        moves = [self._exchange, self._exchange, self._teach, self._teach, self._promote]
        moves += [self._hire, self._move, self._reorder, self._swap_relic]
        for _ in range(_ATTEMPTS):
            trial = self._rng.choice(moves)(team)
            for _ in range(_ATTEMPTS):
                if self._market.cost(trial) <= self._market.gold:
                    break
                trial = self._save(trial)
            trial = self._spend(trial)
            if trial != team and self._market.allows(trial) and fits(trial):
                return trial
        return None

    def _spend(self, team: Lineup) -> Lineup:
        members = list(team.members)
        self._rng.shuffle(members)
        for one in members:
            trial = _with(team, one, replace(one, stars=one.stars + 1))
            team = trial if self._market.allows(trial) else team
        return team

    def _hire(self, team: Lineup) -> Lineup:
        free = [at for at in home_positions(LEFT) if all(m.at != at for m in team.members)]
        if not free:
            return team
        return replace(team, members=(*team.members, self._recruit(1, self._rng.choice(free))))

    def _exchange(self, team: Lineup) -> Lineup:
        old = self._anyone(team)
        new = self._recruit(old.stars, old.at)
        for card in self._market.cards_of(old):
            new = self._taught(new, card)
        return _with(team, old, new)

    def _promote(self, team: Lineup) -> Lineup:
        one = self._anyone(team)
        return _with(team, one, replace(one, stars=one.stars + 1))

    def _teach(self, team: Lineup) -> Lineup:
        if not self._market.cards:
            return team
        one, card = self._anyone(team), self._reach_for(self._cards, self._market.cards)
        slots = self._catalog.economy.stars[one.stars - 1].card_slots
        pupil = one if len(self._market.cards_of(one)) < slots else self._untaught(one)
        return _with(team, one, self._taught(pupil, card))

    def _save(self, team: Lineup) -> Lineup:
        one = self._anyone(team)
        if one.stars > 1 and self._rng.below(3) == 0:
            return _with(team, one, replace(one, stars=one.stars - 1))
        return _with(team, one, self._untaught(one))

    def _move(self, team: Lineup) -> Lineup:
        here, there = self._anyone(team).at, self._rng.choice(list(home_positions(LEFT)))
        swap = {here: there, there: here}
        members = (replace(m, at=swap.get(m.at, m.at)) for m in team.members)
        return replace(team, members=tuple(members))

    def _reorder(self, team: Lineup) -> Lineup:
        one = self._anyone(team)
        entries = list(one.actives)
        if entries:
            entry = entries.pop(self._rng.below(len(entries)))
            entries.insert(self._rng.below(len(entries) + 1), entry)
        return _with(team, one, replace(one, actives=tuple(entries)))

    def _swap_relic(self, team: Lineup) -> Lineup:
        relics, others = list(team.relics), [r for r in self._market.relics if r not in team.relics]
        if relics and others:
            relics[self._rng.below(len(relics))] = self._rng.choice(others)
        return replace(team, relics=tuple(relics))

    def _anyone(self, team: Lineup) -> Member:
        return self._rng.choice(list(team.members))

    def _reach_for(self, serving: list[str], everything: list[str]) -> str:
        return self._rng.choice(serving if serving and self._rng.below(2) else everything)

    def _recruit(self, stars: int, at: Position) -> Member:
        piece = self._catalog.pieces[self._reach_for(self._pieces, self._market.pieces)]
        return Member(piece.id, stars, at, recipe_ids(piece.actives), recipe_ids(piece.passives))

    def _taught(self, one: Member, card: str) -> Member:
        if card in one.actives + one.passives:
            return one
        if self._catalog.recipes[card].in_active_list:
            return replace(one, actives=(card, *one.actives))
        return replace(one, passives=(*one.passives, card))

    def _untaught(self, one: Member) -> Member:
        card = self._rng.choice(self._market.cards_of(one) or [""])
        actives = tuple(entry for entry in one.actives if entry != card)
        return replace(one, actives=actives, passives=tuple(e for e in one.passives if e != card))


def _with(team: Lineup, old: Member, new: Member) -> Lineup:
    return replace(team, members=tuple(new if m is old else m for m in team.members))
