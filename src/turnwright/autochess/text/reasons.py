"""Why an entry is passed over, and what a preview leaves to chance."""

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.preview import Skip
from turnwright.autochess.battle.trials import Roll
from turnwright.autochess.text.aims import aim_of
from turnwright.autochess.text.grammar import NOTHING, aside, join, say, sentence
from turnwright.autochess.text.names import recipe_name
from turnwright.autochess.text.questions import clauses
from turnwright.autochess.text.voice import YOU, Card
from turnwright.core.text import Text

OBSTACLE_WORDS = {
    obstacles.SPENT: Text("no uses left", "次数已用尽"),
    obstacles.COOLING_DOWN: Text("still cooling down", "仍在冷却"),
    obstacles.CONDITION: Text("condition not met", "条件不满足"),
    obstacles.NO_TARGET: Text("no target", "没有目标"),
    obstacles.BESIDE_ENEMY: Text("already next to an enemy", "已与敌人相邻"),
    obstacles.ALREADY_THERE: Text("already next to the target", "已在目标身旁"),
    obstacles.NO_PATH: Text("the way is blocked", "无路可走"),
    obstacles.NO_ROOM: Text("no free cell", "没有空格"),
    obstacles.NO_ENTRY: Text("no behavior for it to work on", "没有可作用的行为"),
    obstacles.NO_ACTION_LEFT: Text(
        "the target has no action left this round", "目标本轮已没有行动"
    ),
    obstacles.NO_BUFF: Text("no Buff for it to work on", "没有可作用的Buff"),
    obstacles.BETWEEN_ROUNDS: Text("works only during a round", "只能在一轮之中生效"),
}


def skip_text(catalog: Catalog, skip: Skip) -> Text:
    recipe = catalog.recipes[skip.entry.recipe]
    card = Card.of(catalog, recipe, skip.entry.terms)
    said, needs = OBSTACLE_WORDS[skip.reason], NOTHING
    if skip.condition is not None:
        needs = clauses(card, (recipe.conditions[skip.condition],), YOU)
    elif skip.reason == obstacles.NO_TARGET and not recipe.limit.once_each:
        aim = aim_of(card)
        needs = join([aim.needs, aim.exists])
    elif skip.reason == obstacles.SPENT and recipe.limit.refills_each_round:
        said = Text("no uses left this round", "本轮次数已用尽")
    if needs != NOTHING:
        said = say("{said}: works only if {c}", "{said}：需要{c}", said=said, c=needs)
    return sentence(said)


def roll_text(catalog: Catalog, roll: Roll) -> Text:
    odds = Text("{name}: {percent}% chance", "{name}：{percent}%几率")
    assumed = Text("the preview takes the likelier outcome", "预览按较可能的结果计算")
    if roll.ways > 1:
        odds = Text(
            "{name}: one of {ways} at random, {percent}% each",
            "{name}：{ways}项中随机一项，各{percent}%",
        )
        assumed = Text("the preview takes the first", "预览按第一项计算")
    said = odds.fill(name=recipe_name(catalog, roll.recipe), percent=roll.percent, ways=roll.ways)
    return sentence(aside(said, [assumed] if roll.before_active else []))
