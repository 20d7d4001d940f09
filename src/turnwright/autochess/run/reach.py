"""Finds actives that can never be reached, because of the entries above them."""

from __future__ import annotations

from turnwright.autochess.battle.board import LONGEST_DISTANCE
from turnwright.autochess.battle.catalog import Entry
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.sides import ENEMIES, OTHER_ALLIES, SELF


def unreachable(actives: tuple[Entry, ...]) -> dict[int, int]:
    """The place of each such entry, with the place of the first one that always comes before it.

    It reads the list as it stands: what edits the list or a range in battle is not foreseen.
    """
    found = {}
    for index, entry in enumerate(actives):
        for above in range(index):
            if _always_precedes(actives[above], entry):
                found[index] = above
                break
    return found


def _always_precedes(above: Entry, below: Entry) -> bool:
    recipe = above.recipe
    limit, rule = recipe.limit, recipe.target
    runs_out = limit.uses_slot != NO_SLOT or limit.cooldown_slot != NO_SLOT or limit.once_each
    if runs_out or recipe.lasts_slot != NO_SLOT:
        return False
    if recipe is below.recipe and above.values == below.values:
        return True
    lead = recipe.steps[0]
    if recipe.conditions or rule.where or (lead.is_plain and lead.verb.can_be_stopped):
        return False
    if rule.area or rule.fallen or below.recipe.target.fallen:
        return False
    if rule.side & SELF or (rule.side & ENEMIES and _range(above) == LONGEST_DISTANCE):
        return True
    wanted = below.recipe.target.side
    covered = wanted & (ENEMIES | OTHER_ALLIES) == wanted and wanted & rule.side == wanted
    return covered and _range(above) >= _range(below)


def _range(entry: Entry) -> int:
    slot = entry.recipe.target.range_slot
    return LONGEST_DISTANCE if slot == NO_SLOT else min(entry.values[slot], LONGEST_DISTANCE)
