"""The auto chess's content."""

from functools import cached_property
from typing import Any

from turnwright.api._arguments import instance
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.fielding import fieldable
from turnwright.autochess.shapes import cards
from turnwright.autochess.shapes.rules import RunRules, run_rules
from turnwright.autochess.shapes.traits import TraitCard, trait_card
from turnwright.packs import content
from turnwright.packs.pack_paths import Packs
from turnwright.packs.text_files import user_paths


class Content:
    """The shipped content with a pack laid over it. Made by `load_content`.

    Its cards describe the content. To change the game, write a pack.
    """

    def __init__(self, _data: dict[str, Any], _catalog: Catalog | None = None) -> None:
        self._data = _data
        self._catalog = _catalog or content.rebuild("autochess", _data)

    @cached_property
    def pieces(self) -> dict[str, cards.PieceCard]:
        """Those that a team can field, with one star. Only a recipe brings one of tier 0."""
        catalog = self._catalog
        return {key: cards.piece_card(catalog, catalog.pieces[key]) for key in fieldable(catalog)}

    @cached_property
    def recipes(self) -> dict[str, cards.RecipeCard]:
        """Those that can go in a list, and the consumables."""
        recipes = [each for each in self._catalog.recipes.values() if not each.is_buff]
        return {each.id: cards.recipe_card(self._catalog, each) for each in recipes}

    @cached_property
    def relics(self) -> dict[str, cards.Card]:
        relics = self._catalog.relics
        return {key: cards.relic_card(self._catalog, relics[key]) for key in relics}

    @cached_property
    def traits(self) -> dict[str, TraitCard]:
        return {key: trait_card(self._catalog, each) for key, each in self._catalog.traits.items()}

    @property
    def rules(self) -> RunRules:
        return run_rules(self._catalog.economy)

    def __reduce__(self) -> tuple[object, ...]:
        return Content, (self._data,)

    def __deepcopy__(self, _memo: object) -> "Content":
        return self


def catalog_of(given: Content) -> Catalog:
    return instance("content", given, Content, "autochess.Content")._catalog


def load_content(pack: Packs = None) -> Content:
    """Reads the shipped content, and the pack in that folder or zip. Raises `ContentError`.

    Of a list of packs, the last lies on top.

    >>> content = load_content()
    >>> content.recipes["fireball"].goes_in, "normal" in content.rules.difficulties
    ('actives', True)
    """
    return Content(content.load_data("autochess", user_paths(pack)))
