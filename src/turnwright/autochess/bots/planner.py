"""A bot that shops steadily, and practises before it picks a relic or a formation."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.board import RIGHT
from turnwright.autochess.bots.moves import fielded
from turnwright.autochess.bots.sparring import improve, margin
from turnwright.autochess.bots.steady import SteadyShopper
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import commands
from turnwright.autochess.run.lineup import build_team
from turnwright.autochess.run.recruit import lineup_of
from turnwright.autochess.run.view import CampView
from turnwright.core.rng import Rng

_TRIES: Final = 30
_BATTLES: Final = 3


class PlannerShopper(SteadyShopper):
    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        self._plan: Lineup | None = None

    def choose(self, view: CampView) -> commands.Command:
        if self._plan is None:
            command = super().choose(view)
            if not isinstance(command, commands.Fight):
                return command
            team = _lineup(view, view.relics)
            # With no opponent in sight, it practises against itself.
            rival = view.opponent or team
            self._plan = improve(view.catalog, team, rival, _TRIES, _BATTLES, self.rng)
        step = _step_toward(view, self._plan)
        if step is None:
            self._plan = None
        return step or commands.Fight()

    def pick_relic(self, view: CampView) -> int:
        rival = build_team(view.catalog, _lineup(view, view.relics), RIGHT)
        seed = self.rng.below(2**30)
        scores = [
            margin(view.catalog, _lineup(view, [*view.relics, relic]), rival, 2 * _BATTLES, seed)
            for relic in view.relic_choices
        ]
        return scores.index(max(scores))


def _lineup(view: CampView, relics: list[str]) -> Lineup:
    return lineup_of(fielded(view), relics)


def _step_toward(view: CampView, plan: Lineup) -> commands.Command | None:
    for recruit, member in zip(fielded(view), plan.members, strict=True):
        if recruit.at != member.at:
            return commands.Place(recruit.uid, member.at)
        for to, entry in enumerate(member.actives):
            if recruit.actives[to] != entry:
                return commands.Reorder(recruit.uid, True, recruit.actives.index(entry, to), to)
    return None
