"""Words a goal that its designer gave no text."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from turnwright.core.text import Text, comma_list
from turnwright.forest.rules.features import ANY_HUMAN, ANY_WANDERER, ANYONE, CENTER, Goal, Story
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.ruleset import Wanderer
from turnwright.forest.text.cards import stack

_QUARRY = {
    ANYONE: (Text("anyone", "任意一个对手"), Text("any {n} foes", "任意 {n} 个对手")),
    ANY_HUMAN: (Text("a player", "一名玩家"), Text("{n} players", "玩家×{n}")),
    ANY_WANDERER: (Text("a wanderer", "一个游荡者"), Text("{n} wanderers", "游荡者×{n}")),
}
_NAMED = (Text("{name}", "{name}"), Text("{name} ×{n}", "{name}×{n}"))
_HOLD = (
    Text("hold out for 1 turn", "坚守 1 回合"),
    Text("hold out for {n} turns", "坚守 {n} 回合"),
)


def with_goals_worded(
    story: Story, items: Mapping[str, Item], wanderers: Sequence[Wanderer]
) -> Story:
    """For one ruleset, since the names of items and wanderers are its own."""
    goals = tuple(
        goal if goal.text.en or goal.text.zh else replace(goal, text=_text(goal, items, wanderers))
        for goal in story.goals
    )
    return replace(story, goals=goals)


def _text(goal: Goal, items: Mapping[str, Item], wanderers: Sequence[Wanderer]) -> Text:
    parts = []
    if goal.kills:
        quarry = [_quarry(target, n, wanderers) for target, n in goal.kills.items()]
        parts.append(Text("kill {whom}", "击杀{whom}").fill(whom=comma_list(quarry)))
    if goal.visits:
        places = comma_list([_place(place) for place in goal.visits])
        parts.append(Text("visit {places}", "到访{places}").fill(places=places))
    if goal.round:
        parts.append(Text("survive to round {n}", "存活到第 {n} 回合").fill(n=goal.round))
    things = comma_list([stack(items[item], n) for item, n in goal.has.items() if item in items])
    if goal.has and goal.at:
        bring = Text("bring {things} to {place}", "把{things}带到{place}")
        parts.append(bring.fill(things=things, place=_place(goal.at)))
    elif goal.has:
        parts.append(Text("get {things}", "取得{things}").fill(things=things))
    elif goal.at:
        parts.append(Text("be at {place}", "身处{place}").fill(place=_place(goal.at)))
    if goal.hold:
        parts.append(_HOLD[goal.hold != 1].fill(n=goal.hold))
    parts = parts or [Text("reach the goals before this one", "达成之前的目标")]
    first = "; ".join(part.en for part in parts)
    return Text(f"{first[0].upper()}{first[1:]}.", f"{'，'.join(part.zh for part in parts)}。")


def _quarry(target: str, count: int, wanderers: Sequence[Wanderer]) -> Text:
    name = next((each.name for each in wanderers if each.id == target), target)
    return _QUARRY.get(target, _NAMED)[count != 1].fill(n=count, name=name)


def _place(place: str) -> Text:
    """A place has only its id for a name."""
    if place == CENTER:
        return Text("the center", "地图中心")
    name = place.replace("_", " ")
    return Text(f"the {name}", f"“{name}”")
