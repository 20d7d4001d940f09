"""Tells a battle, one line for each event that a reader would care about."""

from turnwright.autochess.battle import events as ev
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.triggers import WINDOW
from turnwright.autochess.text import grammar as g
from turnwright.autochess.text.deeds import LOG_LINES
from turnwright.autochess.text.grammar import say
from turnwright.autochess.text.names import (
    AMOUNT_NAMES,
    FOR_THE_RUN,
    change,
    field_name,
    quoted,
    recipe_name,
    with_busiest,
)
from turnwright.autochess.text.roster import SIDE_NAMES, Roster
from turnwright.autochess.text.sums import cancelled_by, sum_text
from turnwright.core.events import Event
from turnwright.core.text import Text

_AND = Text(" and ", "和")
_REMOVALS = {
    "expired": Text("{what} wears off {who}", "{who}的{what}到期"),
    "spent": Text("{who} has used up {what}", "{who}的{what}已用尽"),
    "replaced": Text("{who} loses {what}", "{who}失去{what}"),
    "cleansed": Text("{what} is removed from {who}", "{who}的{what}被清除"),
}
_CAPS = {
    "reactions": Text("the chain stops after {n} reactions", "连锁在{n}次反应后中止"),
    "extra_actions": Text(
        "a piece gets at most {n} extra actions a round", "每轮至多额外行动{n}次"
    ),
    "entries": Text("a list holds at most {n} behaviors", "一个列表至多容纳{n}个行为"),
    "pieces": Text("a battle holds at most {n} pieces", "一场战斗至多有{n}枚棋子"),
}


def stopped_text(catalog: Catalog, stop: ev.BattleStopped) -> Text:
    line = Text("too much happens, so the battle stops as a draw", "结算过多，战斗中止并记为平局")
    return g.sentence(with_busiest(catalog, line, stop.recipe))


class Narrator:
    """Feed it every event of one battle, in order. A passive is named only by its effects."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._roster = Roster(catalog)
        self._active: int | None = None  # the entry that was last announced
        self._passive: str | None = None  # the recipe whose steps are running, if it is passive

    def name(self, piece: int) -> Text:
        return self._roster.names[piece]

    def tell(self, event: Event) -> Text | None:
        if isinstance(event, ev.BattleStopped):
            return stopped_text(self._catalog, event)
        phrase = self._course(event) or self._effect(event) or self._structure(event)
        return None if phrase is None else g.sentence(phrase)

    def _recipe(self, recipe_id: str) -> Text:
        return quoted(recipe_name(self._catalog, recipe_id))

    def _names(self, pieces: tuple[int, ...]) -> Text:
        return g.listed([self.name(piece) for piece in pieces], _AND)

    def _course(self, event: Event) -> Text | None:
        match event:
            case ev.BattleBegan():
                self._roster.enrol(event.pieces)
                return Text("the battle begins", "战斗开始")
            case ev.RoundBegan():
                return say("round {n}", "第{n}轮", n=event.round)
            case ev.Used():
                return self._used(event)
            case ev.Idled():
                return say("{who} can do nothing", "{who}无事可做", who=self.name(event.piece))
            case ev.Died():
                verb = "dies" if len(event.pieces) == 1 else "die"
                return say("{who} {verb}", "{who}阵亡", who=self._names(event.pieces), verb=verb)
            case ev.CapReached():
                return _CAPS[event.cap].fill(n=event.limit)
            case ev.BattleEnded(winner="draw"):
                return say("a draw after {n}", "{n}后战平", n=g.rounds(event.rounds))
            case ev.BattleEnded():
                side, length = SIDE_NAMES[event.winner], g.rounds(event.rounds)
                return say("{side} wins after {n}", "{side}获胜，历时{n}", side=side, n=length)
        return None

    def _used(self, event: ev.Used) -> Text | None:
        recipe = self._catalog.recipes[event.recipe]
        # A window behavior settles in the midst of another, whose steps are still to come.
        if not recipe.triggers & WINDOW:
            self._passive = None if event.active else event.recipe
        if not event.active:
            return None
        self._active = event.entry
        if recipe.is_buff:
            line = Text("{who} spends an action on {what}", "{who}的行动被{what}占用")
        elif event.targets == (event.piece,):
            line = Text("{who} uses {what}", "{who}使用{what}")
        else:
            line = Text("{who} uses {what} on {whom}", "{who}对{whom}使用{what}")
        who, whom = self.name(event.piece), self._names(event.targets)
        return line.fill(who=who, what=self._recipe(event.recipe), whom=whom)

    def _effect(self, event: Event) -> Text | None:
        """These events name their own cause."""
        match event:
            case ev.AmountEvent() if event.entry == self._active:
                return self._amount(event)
            case ev.AmountEvent():
                return self._because(event.recipe, self._amount(event))
            case ev.Adjusted():
                return self._because(event.recipe, self._adjusted(event))
            case ev.ResultSet(result=result):
                lasts = [FOR_THE_RUN] if result.for_run else []
                return self._because(result.source, g.aside(self._result(result), lasts))
            case ev.ResultEnded(result=result):
                line = say("{said} wears off", "{said}失效", said=self._result(result))
                return self._because(result.source, line)
        return None

    def _adjusted(self, event: ev.Adjusted) -> Text:
        who, what = self.name(event.piece), AMOUNT_NAMES[event.verb]
        if event.times * event.percent == 0:
            line = Text("{who}'s {what} is cancelled this time", "{who}本次{what}被取消")
            return line.fill(who=who, what=what)
        said = change(what, event.add, event.times, event.percent)
        return say("{said} for {who} this time", "{who}本次{said}", who=who, said=said)

    def _amount(self, event: ev.AmountEvent) -> Text:
        canceller = cancelled_by(event.sum)
        if canceller is not None and isinstance(event, ev.Damaged):
            line = Text("{by} cancels the damage to {who}", "{by}取消了{who}受到的伤害")
            return line.fill(by=self._recipe(canceller), who=self.name(event.target))
        notes = [sum_text(self._catalog, event.sum)] if event.sum.parts else []
        number = event.sum.total
        if isinstance(event, ev.Damaged):
            line = Text("{who} takes {n} damage", "{who}受到{n}点伤害")
            if event.absorbed:
                notes.append(say("shield absorbs {n}", "护盾抵挡{n}点", n=event.absorbed))
        elif isinstance(event, ev.Healed):
            line, number = Text("{who} regains {n} HP", "{who}回复{n}点生命"), event.hp_gained
        else:
            line = Text("{who} gains {n} shield", "{who}获得{n}点护盾")
        said = g.aside(line.fill(who=self.name(event.target), n=number), notes)
        if isinstance(event, ev.Shielded):
            return say("{said}, now {n}", "{said}，现有{n}点", said=said, n=event.shield)
        return say("{said}, now {n} HP", "{said}，现有生命{n}", said=said, n=event.hp)

    def _result(self, result: ev.ResultView) -> Text:
        field = field_name(self._catalog, result.field, result.locked is None)
        said = change(field, result.add, result.times, result.percent)
        if result.locked is not None:
            said = g.join([self._recipe(self._roster.recipes[result.locked]), said], g.SPACE)
        return say("{who}'s {said}", "{who}的{said}", who=self.name(result.holder), said=said)

    def _structure(self, event: Event) -> Text | None:
        """These events are caused by the behavior that was last used."""
        match event:
            case ev.Moved():
                line = LOG_LINES[event.verb].fill(who=self.name(event.piece), at=event.to)
            case ev.Summoned(piece=piece):
                self._roster.enrol((piece,))
                line = Text("{by} summons {who} at {at}", "{by}在 {at} 召唤出{who}")
                line = line.fill(by=self.name(event.summoner), who=self.name(piece.id), at=piece.at)
            case ev.EntryPlaced():
                line = self._placed(event)
            case ev.EntryRemoved():
                what = self._recipe(event.recipe)
                line = _REMOVALS[event.reason].fill(who=self.name(event.piece), what=what)
                if event.reason in ("expired", "spent"):
                    return line
            case ev.QueueChanged():
                by, who = self.name(event.source), self.name(event.target)
                line = LOG_LINES[event.verb].fill(by=by, who=who)
            case _:
                return None
        return line if self._passive is None else self._because(self._passive, line)

    def _placed(self, event: ev.EntryPlaced) -> Text:
        entry = event.entry
        self._roster.recipes[entry.uid] = entry.recipe
        line = LOG_LINES.get(event.verb, Text("{who} gains {what}", "{who}获得{what}"))
        who, what = self.name(event.piece), self._recipe(entry.recipe)
        lasts = [] if entry.rounds_left is None else [g.rounds(entry.rounds_left)]
        return g.aside(line.fill(who=who, what=what, n=event.index + 1), lasts)

    def _because(self, recipe_id: str, line: Text) -> Text:
        cause = recipe_name(self._catalog, recipe_id)
        return say("{cause}: {line}", "{cause}：{line}", cause=cause, line=line)
