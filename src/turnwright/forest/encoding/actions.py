"""Commands by number, and the mask of the legal ones."""

from __future__ import annotations

from typing import Final

from turnwright.forest.encoding.numbering import SIDES, side_of
from turnwright.forest.rules import commands
from turnwright.forest.rules.character import are_foes
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.legal import unlockable
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import View

# The actions that every ruleset has. The four sides follow each of MOVE and UNLOCK.
START_MOVEMENT: Final = 0
HIDE: Final = 1
FIGHT: Final = 2
RETREAT: Final = 3
EXPLORE: Final = 4
RELOAD: Final = 5
DISARM: Final = 6
MOVE: Final = 7
UNLOCK: Final = 11
ATTACK: Final = 15


class Actions:
    """Numbers every command that a ruleset can ever allow."""

    def __init__(self, ruleset: Ruleset) -> None:
        items = list(ruleset.items.values())
        worn = [item.id for item in items if item.slot]
        self.names = ["start_movement", "hide", "fight", "retreat", "explore", "reload", "disarm"]
        self.names += [f"{verb} {side}" for verb in ["move", "unlock"] for side in SIDES]
        self._commands: dict[int, Command] = {
            START_MOVEMENT: commands.START_MOVEMENT,
            HIDE: commands.HIDE,
            FIGHT: commands.FIGHT,
            RETREAT: commands.RETREAT,
            EXPLORE: commands.EXPLORE,
            RELOAD: commands.RELOAD,
            DISARM: commands.DISARM,
        }
        for seat in range(ruleset.match.humans + len(ruleset.wanderers)):
            self._add(f"attack {seat}", commands.Attack(seat))
        self._equip = {i: self._add(f"equip {i}", commands.Equip(i)) for i in worn}
        self._unequip = {i: self._add(f"unequip {i}", commands.Unequip(i)) for i in worn}
        cures = [item.id for item in items if item.heals > 0]
        self._use = {i: self._add(f"use {i}", commands.Use(i)) for i in cures}
        traps = [item.id for item in items if item.trap]
        self._set_trap = {i: self._add(f"set_trap {i}", commands.SetTrap(i)) for i in traps}
        self._moves: dict[int, Command] = {}  # by the room moved to
        self._blank = bytes(len(self.names))
        self.mask = bytearray(self._blank)

    def command(self, action: int, view: View) -> Command:
        if not MOVE <= action < ATTACK:
            return self._commands[action]
        grid = view.known.grid
        to = view.room + [-grid.width, 1, grid.width, -1][(action - MOVE) % 4]
        if action >= UNLOCK:
            return commands.Unlock(grid.position(to))
        if to not in self._moves:
            self._moves[to] = commands.Move(grid.position(to))
        return self._moves[to]

    def write_mask(self, view: View) -> None:
        """Marks just what `legal_commands` lists, without the cost of making each command."""
        mask, width = self.mask, view.known.grid.width
        mask[:] = self._blank
        if view.phase is Phase.ACTION:
            mask[START_MOVEMENT] = 1
            if not view.explored:
                mask[EXPLORE] = 1
            for other in view.others:
                if not view.attacked and are_foes(view.me.kind, other.kind):
                    mask[ATTACK + other.id] = 1
            for to in unlockable(view):
                mask[UNLOCK + side_of(view.room, to, width)] = 1
            self._mark_items(view)
        elif view.phase is Phase.MOVEMENT:
            mask[HIDE] = 1
            if not view.moved and view.me.held == 0:
                for to in view.exits:
                    mask[MOVE + side_of(view.room, to, width)] = 1
        elif view.encounter is not None and view.encounter.choice is None:
            mask[FIGHT] = 1
            if view.encounter.can_retreat:
                mask[RETREAT] = 1

    def _mark_items(self, view: View) -> None:
        mask, trap_here = self.mask, view.room in view.known.traps
        if trap_here:
            mask[DISARM] = 1
        if view.can_reload:
            mask[RELOAD] = 1
        for item_id in view.bag:
            item = view.ruleset.items[item_id]
            if item.slot:
                worn = view.me.equipment.get(item.slot)
                is_worn = worn is not None and worn.id == item_id
                mask[(self._unequip if is_worn else self._equip)[item_id]] = 1
            if item.heals > 0 and view.me.wounds > 0:
                mask[self._use[item_id]] = 1
            if item.trap and not trap_here:
                mask[self._set_trap[item_id]] = 1

    def _add(self, name: str, command: Command) -> int:
        self._commands[len(self.names)] = command
        self.names.append(name)
        return len(self.names) - 1
