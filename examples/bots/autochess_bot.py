"""An auto chess bot: `turnwright simulate autochess --bot examples/bots/autochess_bot.py`."""

from turnwright.api import autochess


class Climber:
    """Buys the highest tier that it can, and sells the weakest piece that it cannot field.

    Spare gold goes on consumables for its best piece, which it is the least likely to sell.
    """

    def propose(self, view: autochess.View) -> autochess.Command:
        if view.relic_choices:
            return autochess.ChooseRelic(0)
        pieces, recipes = view.content.pieces, view.content.recipes
        ranked = sorted(view.recruits, key=lambda own: pieces[own.piece].tier + own.stars)
        if len(ranked) > view.team_size:
            return autochess.Sell(ranked[0].uid)
        taken = [recruit.at for recruit in view.recruits]
        free = [(x, y) for x in (2, 1, 0) for y in (1, 0, 2) if (x, y) not in taken]
        for recruit in view.recruits:
            if recruit.at is None:
                return autochess.Place(recruit.uid, free[0])
        for index, card in enumerate(view.hand):
            if ranked and recipes[card].consumable:
                return autochess.SlotCard(index, ranked[-1].uid, 0)
        full = len(ranked) == view.team_size
        weakest = pieces[ranked[0].piece].tier if full else 0
        wares = {
            index: offer
            for index, offer in enumerate(view.offers)
            if offer and autochess.Buy(index) in view.legal
        }
        tiers = {index: pieces[o.id].tier for index, o in wares.items() if o.kind == "piece"}
        if tiers and max(tiers.values()) > weakest:
            return autochess.Buy(max(tiers, key=lambda index: tiers[index]))
        for index, offer in wares.items():
            if full and offer.kind == "card" and recipes[offer.id].consumable:
                return autochess.Buy(index)
        if view.gold - view.reroll_price > 7:
            return autochess.Reroll()
        return autochess.Fight()
