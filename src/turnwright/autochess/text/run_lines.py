"""Tells what happens in a run between its battles."""

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.run import events as ev
from turnwright.autochess.run.stock import PIECE
from turnwright.autochess.text.grammar import say, sentence
from turnwright.autochess.text.names import quoted, recipe_name
from turnwright.core.events import Event
from turnwright.core.text import Text

_RESULTS = {
    "won": Text("won", "获胜"),
    "lost": Text("lost", "失败"),
    "drawn": Text("drawn", "打平"),
}


def run_line(catalog: Catalog, event: Event) -> Text | None:
    """None for what only rearranges the shop or the board."""
    match event:
        case ev.DayBegan():
            gold = event.income + event.interest + event.win_gold
            phrase = say(
                "day {e.day} begins, with {n} more gold",
                "第{e.day}天开始，获得{n}金币",
                e=event,
                n=gold,
            )
        case ev.Bought():
            what = _ware(catalog, event.kind, event.id)
            phrase = say(
                "you buy {it} for {e.price} gold", "你花{e.price}金币买下{it}", e=event, it=what
            )
        case ev.Sold():
            what = _ware(catalog, event.kind, event.id)
            phrase = say(
                "you sell {it} for {e.refund} gold",
                "你卖掉{it}，得到{e.refund}金币",
                e=event,
                it=what,
            )
        case ev.Merged():
            what = _ware(catalog, PIECE, event.piece)
            phrase = say("{it} rises to {e.stars} stars", "{it}升到{e.stars}星", e=event, it=what)
        case ev.RelicChosen():
            what = quoted(catalog.relics[event.relic].look.name)
            phrase = say("you take {it}", "你选择了{it}", it=what)
        case ev.TeamShrank():
            phrase = say(
                "only {e.size} can fight today, so the weakest go to the bench",
                "今天最多上场{e.size}枚棋子，最弱的移到备战区",
                e=event,
            )
        case ev.Fought():
            phrase = say("the battle is {r}", "这场战斗{r}", r=_RESULTS[event.result])
        case ev.RunEnded():
            phrase = say("the run is {r}", "本局{r}", r=_RESULTS[event.outcome])
        case _:
            return None
    return sentence(phrase)


def _ware(catalog: Catalog, kind: str, ware: str) -> Text:
    return catalog.pieces[ware].look.name if kind == PIECE else quoted(recipe_name(catalog, ware))
