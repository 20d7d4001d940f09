"""What a team can be on the first day that a run can be won, and what it costs."""

from collections import Counter

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.refusals import MAX_LISTED
from turnwright.autochess.run.stock import Stock, on_day
from turnwright.autochess.run.team_code import MAX_RELICS
from turnwright.lab.autochess.holdings import is_shop_only, listed_by


class Market:
    """`gold` is the plain income so far. Interest and prizes are left to pay for rerolls."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog, self._stock = catalog, Stock(catalog)
        economy = catalog.economy
        self.day = min(economy.wins_needed, economy.last_day)
        self.gold = sum(on_day(economy.income, day) for day in range(1, self.day + 1))
        self.team_size = on_day(economy.team_size, self.day)
        self.pieces = self._on_sale(self._stock.pieces)
        cards = self._on_sale(self._stock.cards) if economy.card_offers else []
        recipes = [catalog.recipes[card] for card in cards]
        self.cards = [r.id for r in recipes if not (r.is_consumable or is_shop_only(r))]
        self.relics = self._stock.relics if economy.relic_choices else []
        gifts = sum(day <= self.day for day in set(economy.relic_days))
        self.relic_count = min(gifts, len(self.relics), MAX_RELICS)

    def cards_of(self, member: Member) -> list[str]:
        own = listed_by(self.catalog.pieces[member.piece])
        return [entry for entry in member.actives + member.passives if entry not in own]

    def price(self, member: Member) -> int:
        """Every copy that was merged into it, and its cards."""
        copies: int = self.catalog.economy.merge_count ** (member.stars - 1)
        cards = sum(map(self._stock.card_price, self.cards_of(member)))
        return self._stock.piece_price(member.piece) * copies + cards

    def cost(self, team: Lineup) -> int:
        return sum(map(self.price, team.members))

    def allows(self, team: Lineup) -> bool:
        economy, members = self.catalog.economy, team.members
        alike = Counter((m.piece, m.stars) for m in members if m.stars < len(economy.stars))
        tiers = Counter(self.catalog.pieces[piece].tier for piece in {m.piece for m in members})
        return (
            0 < len(members) <= self.team_size
            and self.cost(team) <= self.gold
            and all(map(self._can_hold, members))
            and max(alike.values(), default=0) < economy.merge_count
            and max(tiers.values()) <= economy.roster_per_tier
        )

    def _can_hold(self, member: Member) -> bool:
        stars, cards = self.catalog.economy.stars, self.cards_of(member)
        taught = [one for one in (member.actives, member.passives) if set(one) & set(cards)]
        return (
            1 <= member.stars <= len(stars)
            and len(cards) <= stars[member.stars - 1].card_slots
            and all(len(entries) <= MAX_LISTED for entries in taught)
        )

    def _on_sale(self, by_tier: dict[int, list[str]]) -> list[str]:
        tiers: set[int] = set()
        for row in self.catalog.economy.tier_weights[: self.day] if by_tier else ():
            drawn = {tier for tier in by_tier if tier <= len(row) and row[tier - 1] > 0}
            tiers |= drawn or {min(by_tier)}
        return [ware for tier in sorted(tiers) for ware in by_tier[tier]]
