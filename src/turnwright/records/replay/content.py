"""Builds the content that a replay carries, and checks its teams against it."""

from typing import Any

from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.growth_checks import growth_fault
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.team_code import MAX_RELICS
from turnwright.core.rng import MAX_SEED
from turnwright.core.text import Text
from turnwright.packs.content import rebuild
from turnwright.records.replay.file import parse_json
from turnwright.records.replay.format import DamagedReplay, Fight

_NOT_CONTENT = Text("it is not a game's content", "这不是游戏内容")
_NOT_PLAYABLE = Text("the file's content does not allow it", "文件自带的内容不允许这样的取值")


def build_content(game: str, content: str) -> Any:
    data = parse_json(content, "content")
    if not isinstance(data, dict) or not all(isinstance(part, dict) for part in data.values()):
        raise DamagedReplay(place="content", cause=_NOT_CONTENT)
    return rebuild(game, data)


def check_fight(catalog: Catalog, fight: Fight) -> None:
    if int(fight.seed) > MAX_SEED:
        raise DamagedReplay(place="seed", cause=_NOT_PLAYABLE)
    check_team(catalog, fight.left, "left")
    check_team(catalog, fight.right, "right")


def check_team(catalog: Catalog, team: Lineup, place: str) -> None:
    if not (
        len(team.relics) <= MAX_RELICS
        and all(relic in catalog.relics for relic in team.relics)
        and len({member.at for member in team.members}) == len(team.members)
        and all(_is_playable(catalog, member) for member in team.members)
    ):
        raise DamagedReplay(place=place, cause=_NOT_PLAYABLE)
    for index, member in enumerate(team.members):
        if fault := growth_fault(catalog, member.growth):
            raise DamagedReplay(place=f"{place}.members.{index}.growth.{fault[0]}", cause=fault[1])


def _is_playable(catalog: Catalog, member: Member) -> bool:
    recipes = catalog.recipes
    return (
        member.piece in catalog.pieces
        and 1 <= member.stars <= len(catalog.economy.stars)
        and member.at in home_positions(LEFT)
        and max(len(member.actives), len(member.passives)) <= MAX_ENTRIES
        and all(key in recipes and recipes[key].in_active_list for key in member.actives)
        and all(key in recipes and not recipes[key].in_active_list for key in member.passives)
        and not any(recipes[key].is_consumable for key in member.passives)
    )
