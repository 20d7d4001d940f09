"""Numbers every command that a run can ever allow."""

from dataclasses import replace
from itertools import permutations, product

from turnwright.autochess.battle.board import HEIGHT, WIDTH
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.run import commands
from turnwright.autochess.run.commands import Command
from turnwright.autochess.run.run import Run

CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH // 2)]


def most_recruits(catalog: Catalog) -> int:
    return max(catalog.economy.team_size) + catalog.economy.bench_size


class Actions:
    """A recruit goes by its place among those owned, oldest first, where commands use its uid."""

    def __init__(self, catalog: Catalog) -> None:
        economy, pieces = catalog.economy, catalog.recruits()
        slots = max(star.card_slots for star in economy.stars)
        offers = range(economy.piece_offers + economy.card_offers)
        recruits = range(most_recruits(catalog))
        # The cards of a piece that is sold or merged come back even to a full hand.
        cards = range(economy.hand_size + len(recruits) * slots)
        lengths = {
            "active": max(len(piece.actives) for piece in pieces) + slots,
            "passive": max(len(piece.passives) for piece in pieces) + slots,
        }
        named: dict[str, Command] = {"fight": commands.Fight(), "reroll": commands.Reroll()}
        named |= {
            f"choose_relic {n}": commands.ChooseRelic(n) for n in range(economy.relic_choices)
        }
        named |= {f"buy {n}": commands.Buy(n) for n in offers}
        named |= {f"lock {n}": commands.Lock(n) for n in offers}
        named |= {f"sell {n}": commands.Sell(n) for n in recruits}
        named |= {f"bench {n}": commands.Bench(n) for n in recruits}
        for n, (x, y) in product(recruits, CELLS):
            named[f"place {n} {x} {y}"] = commands.Place(n, (x, y))
        for n, (kind, length) in product(recruits, lengths.items()):
            for index, to in permutations(range(length), 2):
                reorder = commands.Reorder(n, kind == "active", index, to)
                named[f"reorder {n} {kind} {index} {to}"] = reorder
        for n, (kind, length) in product(recruits, lengths.items()):
            for index in range(length):
                unslot = commands.UnslotCard(n, kind == "active", index)
                named[f"unslot_card {n} {kind} {index}"] = unslot
        named |= {f"sell_card {card}": commands.SellCard(card) for card in cards}
        for card, n, index in product(cards, recruits, range(max(lengths.values()))):
            named[f"slot_card {card} {n} {index}"] = commands.SlotCard(card, n, index)
        self.names = tuple(named)
        self._numbers = {command: number for number, command in enumerate(named.values())}

    def legal(self, run: Run) -> dict[int, Command]:
        places = {uid: place for place, uid in enumerate(run.camp.recruits)}
        return {self._numbers[_by_place(command, places)]: command for command in run.legal()}


def _by_place(command: Command, places: dict[int, int]) -> Command:
    if isinstance(
        command,
        commands.Sell
        | commands.Bench
        | commands.Place
        | commands.Reorder
        | commands.SlotCard
        | commands.UnslotCard,
    ):
        return replace(command, recruit=places[command.recruit])
    return command
