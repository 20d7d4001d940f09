"""The content as the workbench shows it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from turnwright.autochess.battle.catalog import Catalog, Trait
from turnwright.autochess.battle.verbs.groups import flattened
from turnwright.autochess.shapes.cards import piece_card
from turnwright.autochess.text.cards import card_text, relic_text, trait_level_text
from turnwright.autochess.text.grammar import join
from turnwright.autochess.text.short.cards import ShortCard, short_card, short_relic
from turnwright.core.text import Text
from turnwright.packs.autochess.models import STEPS
from turnwright.packs.content import Content
from turnwright.packs.editions import holds_a_game
from turnwright.packs.faults import Fault
from turnwright.packs.uses import uses
from turnwright.server.workbench.forest_cards import forest_lines

Cards = dict[str, dict[str, Text]]
Shorts = dict[str, dict[str, ShortCard]]

_LINE_BREAK = Text("\n", "\n")
_LEVEL = Text("({count}) {lent}", "（{count}）{lent}")
_NO_LEVEL = Text("It lends nothing. Recipes can ask about it.", "它不借出任何条目，只供配方判断。")


@dataclass(frozen=True)
class FaultView:
    place: str
    path: list[str | int]
    text: Text


@dataclass(frozen=True)
class EntryName:
    section: str
    id: str


@dataclass(frozen=True)
class VerbView:
    name: Text
    used_by: list[str]


@dataclass(frozen=True)
class GameContent:
    """`shipped` is what lies beneath the top pack. `removed` has what can be restored."""

    entries: dict[str, dict[str, Any]]
    shipped: dict[str, dict[str, Any]]
    removed: dict[str, dict[str, Any]]
    used_by: dict[str, dict[str, list[EntryName]]]
    verbs: dict[str, VerbView]
    comparable: bool  # whether what lies beneath can be played


@dataclass(frozen=True)
class CardTexts:
    cards: Cards
    shorts: Shorts


def fault_views(faults: Iterable[Fault]) -> list[FaultView]:
    return [FaultView(str(fault.place), list(fault.path), fault.advice()) for fault in faults]


def game_content(
    content: Content, game: str, earlier: dict[tuple[str, str], Any] | None = None
) -> GameContent:
    """`earlier` has, by section and id, the forms that entries last had."""
    entries, shipped = content.data[game], content.beneath(game)
    known = {section: dict(held) for section, held in shipped.items()}
    for (section, key), entry in (earlier or {}).items():
        known.setdefault(section, {})[key] = entry
    removed = {
        section: {key: entry for key, entry in known[section].items() if key not in held}
        for section, held in entries.items()
    }
    used_by = {
        section: {key: [EntryName(*user) for user in users] for key, users in held.items()}
        for section, held in uses(game, entries).items()
    }
    verbs = _verbs(content.autochess) if game == "autochess" and game in content.games else {}
    return GameContent(entries, shipped, removed, used_by, verbs, holds_a_game(game, shipped))


def all_cards(content: Content) -> Cards:
    sections = [pair for game in content.games for pair in content.data[game].items()]
    return cards_of(content, [(section, key) for section, held in sections for key in held])


def cards_of(content: Content, wanted: list[tuple[str, str]]) -> Cards:
    """By section and id, for those that have any text. No two games share a section's name."""
    cards: Cards = {}
    for section, key in wanted:
        game = next((game for game in content.games if section in content.data[game]), None)
        if game == "autochess":
            text = _autochess_card(content.autochess, section, key)
        else:
            lines = forest_lines(content.forest, section, key) if game else []
            text = join(lines, _LINE_BREAK) if lines else None
        if text is not None:
            cards.setdefault(section, {})[key] = text
    return cards


def _autochess_card(catalog: Catalog, section: str, key: str) -> Text | None:
    if section == "behaviors" and key in catalog.recipes:
        return card_text(catalog, catalog.recipes[key])
    if section == "relics" and key in catalog.relics:
        return relic_text(catalog, catalog.relics[key])
    if section == "traits" and key in catalog.traits:
        return _trait_text(catalog, catalog.traits[key])
    if section == "pieces" and key in catalog.pieces:
        piece = piece_card(catalog, catalog.pieces[key])
        entries = piece.actives + piece.passives
        return join([join([e.name, e.card], Text(": ", "：")) for e in entries], _LINE_BREAK)
    return None


def shorts_of(content: Content, wanted: list[tuple[str, str]]) -> Shorts:
    if "autochess" not in content.games:
        return {}
    catalog = content.autochess
    shorts: Shorts = {}
    for section, key in wanted:
        if section == "behaviors" and key in catalog.recipes:
            shorts.setdefault(section, {})[key] = short_card(catalog, catalog.recipes[key])
        elif section == "relics" and key in catalog.relics:
            shorts.setdefault(section, {})[key] = short_relic(catalog, catalog.relics[key])
    return shorts


def _trait_text(catalog: Catalog, trait: Trait) -> Text:
    lines = [
        _LEVEL.fill(count=level.count, lent=trait_level_text(catalog, trait, level))
        for level in trait.levels
    ]
    return join(lines, _LINE_BREAK) if lines else _NO_LEVEL


def _verbs(catalog: Catalog) -> dict[str, VerbView]:
    """All that a step can be."""
    views = {verb: VerbView(args.label, []) for verb, args in STEPS.items()}
    for recipe in catalog.recipes.values():
        for verb in {step.verb.name for step in flattened(recipe.steps)}:
            views[verb].used_by.append(recipe.id)
    return views
