"""Books each event of a battle to the entry that caused it."""

from dataclasses import dataclass, field

from turnwright.autochess.battle import events as ev
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.triggers import WINDOW
from turnwright.autochess.battle.verbs.groups import flattened
from turnwright.autochess.debrief.account import Account
from turnwright.core.events import Event


@dataclass(frozen=True)
class _Use:
    uid: int
    recipe: Recipe
    account: Account


@dataclass
class Books:
    """Only the teams' own pieces have accounts. Buffs and summons work for what brought them."""

    catalog: Catalog
    accounts: dict[int, list[Account]] = field(default_factory=dict)  # by piece
    own: dict[int, Account] = field(default_factory=dict)  # by the uid of an entry
    biggest: dict[str, ev.AmountEvent] = field(default_factory=dict)  # by side
    _credited: dict[int, Account] = field(default_factory=dict)  # by uid, Buffs too
    _summoned_by: dict[int, Account] = field(default_factory=dict)
    _sides: dict[int, str] = field(default_factory=dict)
    _running: list[_Use] = field(default_factory=list)  # a use, then those in its windows

    def book(self, event: Event) -> None:
        match event:
            case ev.BattleBegan():
                for piece in event.pieces:
                    self._sides[piece.id], self.accounts[piece.id] = piece.side, []
                    for entry in piece.actives + piece.passives:
                        self._open(piece.id, entry)
            case ev.Used():
                self._begin(event)
            case ev.AmountEvent():
                self._amount(event)
            case ev.EntryPlaced():
                self._placed(event)
            case ev.Summoned():
                self._summoned(event.piece)
            case ev.Moved() | ev.QueueChanged():
                self._doer().deeds[event.verb, ""] += 1
            case ev.EntryRemoved(reason="cleansed"):
                self._doer().deeds["cleanse", event.recipe] += 1
            case ev.ResultSet(result=r):
                change = (r.add, r.times, r.percent)
                self._named(r.source).note_change(r.field, r.locked is None, change)
            case ev.Adjusted():
                change = (event.add, event.times, event.percent)
                self._named(event.recipe).note_change(event.verb, False, change)

    def _open(self, piece: int, entry: ev.EntryView, source: str | None = None) -> None:
        """One that is placed again and again keeps one account."""
        held = self.accounts[piece]
        alike = [a for a in held if source and (a.source, a.entry.recipe) == (source, entry.recipe)]
        account = alike[0] if alike else Account(self._sides[piece], entry, source)
        if not alike:
            held.append(account)
        self.own[entry.uid] = self._credited[entry.uid] = account

    def _begin(self, used: ev.Used) -> None:
        recipe = self.catalog.recipes[used.recipe]
        if not recipe.triggers & WINDOW:
            self._running.clear()
        account = self._credited[used.entry]
        self._running.append(_Use(used.entry, recipe, account))
        account.uses += used.entry in self.own
        # This verb has no event of its own.
        if any(step.verb.name == "trigger" for step in flattened(recipe.steps)):
            account.deeds["trigger", ""] += 1

    def _doer(self) -> Account:
        """A window can change only values, so any other deed is the outer use's."""
        return self._running[0].account

    def _named(self, recipe: str) -> Account:
        uses = (use for use in reversed(self._running) if use.recipe.id == recipe)
        return next(uses, self._running[-1]).account

    def _amount(self, event: ev.AmountEvent) -> None:
        account = self._credited[event.entry]
        if isinstance(event, ev.Damaged):
            self._note_landing(event.sum)
            is_foe = self._sides[event.target] != account.side
            kind, amount = "damage" if is_foe else "harm", event.absorbed + event.hp_lost
        elif isinstance(event, ev.Healed):
            kind, amount = "heal", event.hp_gained
        else:
            kind, amount = "shield", event.sum.total
        account.amounts[kind] += amount
        if event.entry not in self.own:
            account.brought[kind] += amount
        while len(self._running) > 1 and self._running[-1].uid != event.entry:
            self._running.pop()
        side = self._sides[event.source]
        best = self.biggest.get(side)
        if kind != "harm" and _rank(event.sum) > (_rank(best.sum) if best else (0, 0)):
            self.biggest[side] = event

    def _note_landing(self, worked: ev.Sum) -> None:
        """What changes a damage as it lands shows only in its sum."""
        answers = {use.recipe.id: use for use in self._running if use.recipe.triggers & WINDOW}
        for part in worked.parts:
            if part.source in answers and not part.measure:
                factors = (1, part.value) if part.is_percent else (part.value, 100)
                change = (0, *factors) if part.multiplies else (part.value, 1, 100)
                answers[part.source].account.note_change("damage", False, change)

    def _placed(self, event: ev.EntryPlaced) -> None:
        entry, cause = event.entry, self._doer()
        cause.deeds[event.verb, entry.recipe] += 1
        if event.verb == "reorder" or entry.uid in self.own:
            return
        if self.catalog.recipes[entry.recipe].is_buff:
            self._credited[entry.uid] = cause
        elif event.piece in self.accounts:
            self._open(event.piece, entry, cause.entry.recipe)
        else:
            self._credited[entry.uid] = self._summoned_by[event.piece]

    def _summoned(self, piece: ev.PieceView) -> None:
        cause = self._doer()
        cause.deeds["summon", piece.piece] += 1
        self._sides[piece.id], self._summoned_by[piece.id] = piece.side, cause
        self._credited.update({entry.uid: cause for entry in piece.actives + piece.passives})


def _rank(worked: ev.Sum) -> tuple[int, int]:
    """A combination is a sum that came to more than it began with, and is not one bare count."""
    first, parts = worked.earlier or worked, len(worked.parts)
    parts += len(worked.earlier.parts) if worked.earlier else 0
    is_raised = worked.total > first.base and (first.base > 0 or parts > 1)
    return (worked.total, parts) if is_raised else (0, 0)
