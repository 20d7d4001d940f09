"""A seat's view as text for a terminal. The map is ASCII, so that it lines up in any font."""

from typing import Final

from turnwright.core.text import Language, Text
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import View
from turnwright.forest.text.journal import journal_line

_JOURNAL_LINES: Final = 6
_HEADING: Final = Text("{name}, round {round}: {phase}", "{name}，第 {round} 轮：{phase}")
_PHASES: Final = {
    Phase.ACTION: Text("action", "行动"),
    Phase.MOVEMENT: Text("movement", "移动"),
    Phase.ENCOUNTER: Text("encounter", "遭遇"),
    Phase.FINISHED: Text("not playing", "不在行动"),
}
_LEGEND: Final = Text(
    "@ you  & someone  ^ trap  * place  . searched  ? unknown  ! doomed  # closed  = locked",
    "@ 你  & 有人  ^ 陷阱  * 地标  . 已搜索  ? 未知  ! 即将关闭  # 已关闭  = 上锁",
)
_BODY: Final = Text("Life {life}, wounds {wounds}", "生命 {life}，伤口 {wounds}")
_BAG: Final = Text("Bag: {items}", "背包：{items}")
_STATUSES: Final = Text("Statuses: {names}", "状态：{names}")
_GOAL: Final = Text("Goal: {goal}", "目标：{goal}")
_FIGHT: Final = Text(
    "Facing {name}: you hit {mine}%, they hit {theirs}%",
    "对手是{name}：你的命中率 {mine}%，对方 {theirs}%",
)
OPEN, WALL, LOCKED, UNSEEN = "open", "wall", "locked", "unseen"
_ACROSS: Final = {OPEN: "   ", WALL: "---", LOCKED: "-=-", UNSEEN: "   "}
_DOWN: Final = {OPEN: " ", WALL: "|", LOCKED: "=", UNSEEN: " "}


def between(view: View, a: int, b: int) -> str:
    """What the seat knows to lie between two adjacent rooms. Off the map, a room is negative."""
    known = view.known
    if a < 0 or b < 0:
        return WALL
    if b in known.exits.get(a, ()) or a in known.exits.get(b, ()):
        return OPEN
    doors = [door for room in (a, b) for door in known.doors.get(room, ())]
    if any(door.locked and {door.a, door.b} == {a, b} for door in doors):
        return LOCKED
    if b in known.bars.get(a, ()) or a in known.bars.get(b, ()):
        return LOCKED
    return WALL if a in known.exits or b in known.exits else UNSEEN


def has_someone(view: View, room: int) -> bool:
    if room == view.room:
        return bool(view.others) or view.encounter is not None
    return any(sighting.room == room for sighting in view.sightings)


def sketch(view: View, language: Language) -> str:
    me, names = view.me, view.notices.names
    heading = _HEADING.fill(name=names[me.id], round=view.notices.round, phase=_PHASES[view.phase])
    facts = [_LEGEND, _BODY.fill(life=me.life, wounds=me.wounds)]
    if view.bag:
        facts.append(_BAG.fill(items=", ".join(_stack(view, item, language) for item in view.bag)))
    if me.statuses:
        borne = (view.ruleset.statuses[status].name.say(language) for status in me.statuses)
        facts.append(_STATUSES.fill(names=", ".join(borne)))
    if view.goal is not None:
        facts.append(_GOAL.fill(goal=view.goal.text))
    if (fight := view.encounter) is not None:
        foe = names[fight.opponent.id]
        facts.append(_FIGHT.fill(name=foe, mine=fight.my_chance, theirs=fight.their_chance))
    journal = [journal_line(event, view) for event in view.known.events[-_JOURNAL_LINES:]]
    lines = [heading.say(language), *_map_lines(view), *(fact.say(language) for fact in facts)]
    return "\n".join([*lines, *(f"> {line.say(language)}" for line in journal), ""])


def _stack(view: View, item_id: str, language: Language) -> str:
    """What is worn stands in brackets."""
    item, count = view.ruleset.items[item_id], view.bag[item_id]
    words = item.name.say(language) + (f" x{count}" if count > 1 else "")
    return f"[{words}]" if view.me.equipment.get(item.slot) == item else words


def _map_lines(view: View) -> list[str]:
    grid, lines = view.known.grid, []
    for y in range(grid.height + 1):
        row = [grid.room((x, y)) for x in range(grid.width)]
        tops = [_ACROSS[between(view, grid.room((x, y - 1)), room)] for x, room in enumerate(row)]
        lines.append(f"+{'+'.join(tops)}+")
        if y < grid.height:
            pairs = zip([-1, *row], row, strict=False)
            lines.append(
                "".join(_DOWN[between(view, a, b)] + _room(view, b) for a, b in pairs) + "|"
            )
    return lines


def _room(view: View, room: int) -> str:
    known, bulletin = view.known, view.bulletin
    if room in bulletin.closed:
        return "###"
    signs = [
        ("@", room == view.room),
        ("&", has_someone(view, room)),
        ("!", room in bulletin.doomed),
        ("^", room in known.traps),
        ("*", room in bulletin.places.values() or room in bulletin.drops.values()),
        (".", room in known.searched),
        ("?", room not in known.exits),
    ]
    return "".join(sign for sign, shown in signs if shown)[:3].center(3)
