"""Writes a sandbox position as a scenario that expects what happens today."""

from collections import Counter
from dataclasses import replace
from io import StringIO
from typing import Any

from ruamel.yaml import YAML

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT, SIDE_NAMES, mirrored
from turnwright.autochess.battle.catalog import Catalog, Entry
from turnwright.autochess.lineup import Member
from turnwright.autochess.run.lineup import build_piece
from turnwright.core.text import Text
from turnwright.packs.content import rebuild
from turnwright.play.autochess.requests import BattleSetup
from turnwright.play.autochess.teams import lineups_of, start_battle
from turnwright.play.errors import InvalidRequest
from turnwright.scenarios import heading
from turnwright.scenarios.autochess.record import record

_AMOUNTS = ("damage", "heals", "shields")
_HAS_GROWTH = Text(
    "a scenario cannot begin with growth. Select {piece}, clear its growth, and save again",
    "场景不能以带成长的棋子开局。请选中{piece}，清除成长后再保存",
)


def scenario_text(data: dict[str, Any], title: str, setup: BattleSetup) -> str:
    """A job, since it fights the battle."""
    return _as_yaml(_scenario(rebuild("autochess", data), title, setup))


def _scenario(catalog: Catalog, title: str, setup: BattleSetup) -> dict[str, Any]:
    scenario: dict[str, Any] = {
        "format": heading.FORMAT,
        "game": "autochess",
        "title": title,
        "seed": setup.seed,
    }
    names = []
    seen: Counter[str] = Counter()
    for side, lineup in zip((LEFT, RIGHT), lineups_of(catalog, setup), strict=True):
        pieces = []
        for index, member in enumerate(lineup.members):
            if member.growth:
                cause = _HAS_GROWTH.fill(piece=catalog.pieces[member.piece].look.name)
                raise InvalidRequest(place=f"{SIDE_NAMES[side]}.units.{index}.growth", cause=cause)
            # With a space in it, the YAML writer would break a name across lines.
            name = f"{SIDE_NAMES[side]}/{member.piece}"
            seen[name] += 1
            names.append(name if seen[name] == 1 else f"{name}/{seen[name]}")
            pieces.append(_standing(catalog, names[-1], member, side))
        relics = {"relics": list(lineup.relics)} if lineup.relics else {}
        scenario[SIDE_NAMES[side]] = {"pieces": pieces, **relics}
    return {**scenario, "expect": _expectations(start_battle(catalog, setup), names)}


def _standing(catalog: Catalog, name: str, member: Member, side: int) -> dict[str, Any]:
    """Only what edits changed is written, so the rest follows the content."""
    piece, usual = build_piece(catalog, replace(member, stars=1)), catalog.pieces[member.piece]
    at = member.at if side == LEFT else mirrored(member.at)
    standing: dict[str, Any] = {"name": name, "piece": piece.id, "at": list(at)}
    if member.stars > 1:
        standing["stars"] = member.stars
    for key in ("actives", "passives"):
        written = [_entry(entry) for entry in getattr(piece, key)]
        if written != [_entry(entry) for entry in getattr(usual, key)]:
            standing[key] = written
    return standing


def _entry(entry: Entry) -> str | dict[str, Any]:
    recipe = entry.recipe
    numbers = zip(recipe.terms, entry.values, recipe.values, strict=True)
    terms = {term: value for term, value, usual in numbers if value != usual}
    return {"id": recipe.id, "terms": terms} if terms else recipe.id


def _expectations(battle: Battle, names: list[str]) -> dict[str, Any]:
    expect: dict[str, Any] = {"winner": battle.run()}
    records = record(battle, names)
    expect["hp"] = {name: records[name]["hp"] for name in names}
    for key in _AMOUNTS:
        if given := {name: records[name][key] for name in names if records[name][key]}:
            expect[key] = given
    return expect


def _as_yaml(scenario: dict[str, Any]) -> str:
    yaml, text = YAML(typ="safe", pure=True), StringIO()
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.width = 100
    yaml.dump(scenario, text)
    return text.getvalue()
