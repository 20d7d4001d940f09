"""The baseline: it spends its gold and fills its team, all at random."""

from __future__ import annotations

from turnwright.autochess.bots.moves import benched, can_buy, can_slot, fielded
from turnwright.autochess.bots.shopper import Shopper
from turnwright.autochess.run import commands
from turnwright.autochess.run.enlisting import FRONT_TO_BACK
from turnwright.autochess.run.view import CampView


class RandomShopper(Shopper):
    def choose(self, view: CampView) -> commands.Command:
        if view.relic_choices:
            return commands.ChooseRelic(self.rng.below(len(view.relic_choices)))
        options: list[commands.Command] = [
            commands.Buy(index)
            for index, offer in enumerate(view.offers)
            if offer is not None and can_buy(view, offer)
        ]
        team = fielded(view)
        if len(team) < view.team_size:
            free = [at for at in FRONT_TO_BACK if at not in [recruit.at for recruit in team]]
            options += [commands.Place(r.uid, self.rng.choice(free)) for r in benched(view)]
        for index, card in enumerate(view.hand):
            active = view.catalog.recipes[card].in_active_list
            for recruit in team:
                if can_slot(view, recruit, card):
                    at = self.rng.below(len(recruit.entries(active)) + 1)
                    options.append(commands.SlotCard(index, recruit.uid, at))
        return self.rng.choice(options) if options else commands.Fight()
