"""Finds content that loads, but can never do what its card says."""

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.verbs.motion import Leap, Move
from turnwright.core.text import Text
from turnwright.packs.document import Checker, Document
from turnwright.packs.faults import Fault


def find_warnings(catalog: Catalog, document: Document) -> tuple[Fault, ...]:
    """Each one's path starts with the section and the id of the entry that it is about."""
    checker = Checker(document)
    for piece in catalog.recruits():
        recipes = [entry.recipe for entry in piece.actives + piece.passives]
        walks = any(isinstance(s.verb, Move | Leap) for recipe in recipes for s in recipe.steps)
        attacks = [entry for entry in piece.actives if entry.recipe.target.range_slot >= 0]
        melee = all(entry.values[entry.recipe.target.range_slot] <= 1 for entry in attacks)
        if attacks and len(attacks) == len(recipes) and melee and not walks:
            checker.fault(
                ("pieces", piece.id, "actives"),
                Text(
                    f"`{piece.id}` never walks, so it reaches only enemies that come to it",
                    f"`{piece.id}` 从不移动，只能打到自己走过来的敌人",
                ),
                Text(
                    "Add `approach` at the end of `actives`", "请在 `actives` 末尾加上 `approach`"
                ),
            )
    return tuple(checker.faults)
