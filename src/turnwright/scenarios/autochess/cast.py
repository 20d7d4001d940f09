"""Builds the pieces that a scenario writes, and checks the names that it uses."""

from dataclasses import replace

from turnwright.autochess.battle.catalog import Catalog, PieceDef
from turnwright.autochess.battle.recipe import Look
from turnwright.core.text import Text
from turnwright.packs.autochess.entries import build_entries
from turnwright.packs.autochess.references import BEHAVIOR, PIECE, RELIC, TRAIT, exists, has_term
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath
from turnwright.scenarios.autochess.expectations import Facts
from turnwright.scenarios.autochess.models import AutochessScenario, Kind, Owned, Standing
from turnwright.scenarios.autochess.record import IDLE

OFFER = "offer"  # The piece on offer at place 0 goes by `offer#0`.

_BLANK = PieceDef("custom", Look(Text("", ""), "♟️"), 1, 100, 1, 1, 0, (), ())
_NUMBERS = {"tier", "max_hp", "speed", "action_points", "combo"}


class Cast:
    def __init__(self, checker: Checker, catalog: Catalog, scenario: AutochessScenario) -> None:
        self.checker = checker
        self.catalog = catalog
        self.kinds: dict[KeyPath, PieceDef] = {}  # by where each is written, before its stars
        self._named: dict[str, PieceDef] = {}
        self._cells: set[tuple[int, int]] = set()
        self._in_shop = scenario.steps is not None
        for key, side in (("left", scenario.left), ("right", scenario.right)):
            self.check_ids((key, "relics"), side.relics, RELIC)
            for index, standing in enumerate(side.pieces):
                self._add((key, "pieces", index), standing)
        for key in ("bench", "offers", "stock"):
            for index, kind in enumerate(getattr(scenario.shop, key)):
                self._add(("shop", key, index), kind)
        for path, expect in scenario.expectations():
            self._check_facts(path, expect)
            for index, share in enumerate(expect.sometimes):
                self._check_facts((*path, "sometimes", index), share)

    def check_ids(self, path: KeyPath, ids: list[str], what: Text) -> None:
        catalog = self.catalog
        known = {RELIC.en: catalog.relics.keys(), TRAIT.en: catalog.traits.keys()}
        for index, word in enumerate(ids):
            exists(self.checker, (*path, index), what, word, known.get(what.en, catalog.recipes))

    def check_name(self, path: KeyPath, name: str) -> None:
        """A piece that comes later goes by its kind and a number, as in `kitten#1`."""
        kind, numbered, _ = name.partition("#")
        if not numbered or kind not in {OFFER, *self._named, *self.catalog.pieces}:
            exists(self.checker, path, PIECE, name, self._named)

    def _add(self, path: KeyPath, written: Kind) -> None:
        piece = self.kinds[path] = self._build(path, written)
        if written.name in self._named:
            self._repeated(path, "name")
        if written.name is not None:
            self._named[written.name] = piece
        if isinstance(written, Standing):
            if written.at in self._cells:
                self._repeated(path, "at")
            self._cells.add(written.at)
        most = len(self.catalog.economy.stars)
        if isinstance(written, Owned) and (written.stars or 1) > most:
            cause = Text(f"a piece has at most {most} stars", f"棋子最多 {most} 星")
            self.checker.fault((*path, "stars"), cause)

    def _repeated(self, path: KeyPath, key: str) -> None:
        cause = Text(f"another piece has this `{key}`", f"`{key}` 与另一枚棋子相同")
        self.checker.fault((*path, key), cause)

    def _build(self, path: KeyPath, written: Kind) -> PieceDef:
        checker, catalog = self.checker, self.catalog
        piece = _BLANK
        for key, known in (("piece", catalog.pieces), ("like", self._named)):
            word = getattr(written, key)
            if word is not None and exists(checker, (*path, key), PIECE, word, known):
                piece = known[word]
        if written.piece and written.like:
            cause = Text("give `piece` or `like`, not both", "`piece` 和 `like` 只能写一个")
            checker.fault((*path, "like"), cause)
        changes = written.model_dump(include=_NUMBERS, exclude_none=True)
        if written.traits is not None:
            self.check_ids((*path, "traits"), written.traits, TRAIT)
            changes["traits"] = tuple(dict.fromkeys(written.traits))
        for key, entries in (("actives", written.actives), ("passives", written.passives)):
            if entries is not None:
                recipes = catalog.recipes
                changes[key] = build_entries(checker, (*path, key), entries, recipes, recipes)
        # A run looks its pieces up by id, so there other values make another kind.
        if not (written.piece or written.like) or (changes and self._in_shop):
            changes["id"] = written.name or ""
            if self._in_shop and (not written.name or written.name in catalog.pieces):
                cause = Text(
                    "a custom piece needs a `name` that is no piece's id",
                    "自定义棋子需要一个 `name`，且不能与已有棋子的 id 相同",
                )
                checker.fault((*path, "name"), cause)
        return replace(piece, **changes)

    def _check_facts(self, path: KeyPath, facts: Facts) -> None:
        checker, recipes = self.checker, self.catalog.recipes
        by_key = facts.by_name()
        for key, by_name in by_key.items():
            for name in by_name:
                self.check_name((*path, key, name), name)
        for name, ids in facts.active_list.items():
            self.check_ids((*path, "active_list", name), ids, BEHAVIOR)
        for name, rounds in by_key.get("actives", {}).items():
            for recipe in {used for actions in rounds for used in actions} - {IDLE}:
                exists(checker, (*path, "actives", name), BEHAVIOR, recipe, recipes)
        for name, entries in facts.terms.items():
            for recipe, terms in entries.items():
                at = (*path, "terms", name, recipe)
                for term in terms if exists(checker, at, BEHAVIOR, recipe, recipes) else ():
                    has_term(checker, (*at, term), recipe, term, recipes[recipe].terms)
        if battle := getattr(facts, "battle", None):
            self._check_facts((*path, "battle"), battle)
