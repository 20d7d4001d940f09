"""The baseline: it spends its gold and fills its team, all at random."""

from __future__ import annotations

from turnwright.autochess.bots.moves import benched, can_buy, can_slot, fielded
from turnwright.autochess.bots.rerolls import Rerolls, is_worth_a_free_look
from turnwright.autochess.bots.shopper import Shopper
from turnwright.autochess.bots.tasting import benefits
from turnwright.autochess.run import commands
from turnwright.autochess.run.enlisting import FRONT_TO_BACK
from turnwright.autochess.run.view import CampView
from turnwright.core.rng import Rng


class RandomShopper(Shopper):
    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        self._rerolls = Rerolls()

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
            recipe = view.catalog.recipes[card]
            for recruit in team:
                if recipe.is_consumable:
                    if benefits(view, card, 0, [recruit])[0] > 0:
                        options.append(commands.SlotCard(index, recruit.uid, 0))
                elif can_slot(view, recruit, card):
                    at = self.rng.below(len(recruit.entries(recipe.in_active_list)) + 1)
                    options.append(commands.SlotCard(index, recruit.uid, at))
        if options:
            return self.rng.choice(options)
        reroll = self._rerolls.take(view) if is_worth_a_free_look(view) else None
        return reroll or commands.Fight()
