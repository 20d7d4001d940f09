"""Finds the traits and the consumables that no run can come by."""

from turnwright.core.text import Text
from turnwright.packs.autochess.warnings.survey import Survey
from turnwright.packs.document import Checker

_NO_MEMBER = (
    Text("no piece has the trait `{id}`", "没有棋子带有羁绊 `{id}`"),
    Text("Add it to a piece's `traits`", "请把它加到某枚棋子的 `traits` 里"),
)
_FEW_MEMBERS = (
    Text(
        "this level is never reached: it needs {count} different {piece|pieces}, and a team can "
        "have {most} with `{id}`",
        "这一级永远达不到：它需要 {count} 枚不同的棋子，而一支队伍里带 `{id}` 的至多 {most} 枚",
    ),
    Text(
        "Give the trait to more pieces, or lower `count`",
        "请给更多棋子加上这个羁绊，或调低 `count`",
    ),
)
_SMALL_TEAM = (
    Text(
        "this level is never reached: it needs {count} {piece|pieces}, and a team has at most "
        "{most}",
        "这一级永远达不到：它需要 {count} 枚棋子，而一支队伍至多 {most} 枚",
    ),
    Text("Lower `count`", "请调低 `count`"),
)
_NO_SUPPLY = (
    Text("nothing sells or gives the consumable `{id}`", "消耗品 `{id}` 既不出售，也无从获得"),
    Text(
        "Give it a `tier` and keep it out of `unsold`, or name it as the `card` of a `gain` or an "
        "`offer`",
        "请给它写上 `tier` 且不要列入 `unsold`，或把它写成 `gain` 或 `offer` 的 `card`",
    ),
)


def check_traits(checker: Checker, survey: Survey) -> None:
    largest_team = max(survey.catalog.economy.team_size)
    for key, trait in survey.catalog.traits.items():
        members = survey.catalog.members(key)
        if not members:
            checker.fault(("traits", key), _NO_MEMBER[0].fill(id=key), _NO_MEMBER[1])
            continue
        most = min(sum(map(survey.may_join_a_team, members)), largest_team)
        for index, level in enumerate(trait.levels):
            if level.count > most:
                cause, fix = _SMALL_TEAM if most == largest_team else _FEW_MEMBERS
                at = ("traits", key, "levels", index, "count")
                checker.fault(at, cause.fill(id=key, count=level.count, most=most), fix)


def check_consumables(checker: Checker, survey: Survey) -> None:
    catalog = survey.catalog
    cards = {entry.recipe.id for piece in catalog.recruits() for entry in piece.passives}
    cards |= {recipe.id for recipe in survey.recipes if recipe.tier}
    supplied = cards.difference(catalog.economy.unsold) | {ware.card for ware in survey.wares}
    for recipe in survey.recipes:
        if recipe.is_consumable and recipe.id not in supplied:
            checker.fault(("behaviors", recipe.id), _NO_SUPPLY[0].fill(id=recipe.id), _NO_SUPPLY[1])
