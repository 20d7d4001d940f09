"""Tells what happens in a run between its battles."""

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.run import events as ev
from turnwright.autochess.run.books import OFFER, RECRUIT, STOCK
from turnwright.autochess.run.stock import CARD, PIECE
from turnwright.autochess.text.grammar import COMMA, join, say, sentence
from turnwright.autochess.text.growth import gains_text
from turnwright.autochess.text.names import quoted, recipe_name, with_busiest
from turnwright.autochess.text.verbs import shop
from turnwright.core.events import Event
from turnwright.core.text import Text

_RESULTS = {
    "won": Text("won", "获胜"),
    "lost": Text("lost", "失败"),
    "drawn": Text("drawn", "打平"),
}
_GROWERS = {
    RECRUIT: Text("{it} gains {what}", "{it}获得{what}"),
    OFFER: Text("the {it} on offer gains {what}", "在售的{it}获得{what}"),
    STOCK: Text("every {it} the shop sells gains {what}", "商店出售的每枚{it}获得{what}"),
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
        case ev.Consumed():
            who, what = _ware(catalog, PIECE, event.piece), _ware(catalog, CARD, event.card)
            phrase = say("{who} is given {it}", "{who}使用了{it}", who=who, it=what)
        case ev.Effect():
            cause = recipe_name(catalog, event.recipe)
            phrase = say("{cause}: {it}", "{cause}：{it}", cause=cause, it=_effect(catalog, event))
        case ev.RecipesStopped():
            phrase = Text(
                "too much happens, so no more abilities work in the shop today",
                "结算过多，今天商店里的能力不再生效",
            )
            phrase = with_busiest(catalog, phrase, event.recipe)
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


def _effect(catalog: Catalog, event: ev.Effect) -> Text:
    match event:
        case ev.Grew():
            what = gains_text(catalog, event.growth)
            return _GROWERS[event.owner].fill(it=_ware(catalog, PIECE, event.piece), what=what)
        case ev.Paid():
            sums = ((event.gold, shop.gold), (event.lives, shop.lives))
            gain, loss = Text("you gain {n}", "你获得{n}"), Text("you lose {n}", "你失去{n}")
            return join(
                [(gain if n > 0 else loss).fill(n=of(abs(n))) for n, of in sums if n], COMMA
            )
        case ev.Gained():
            lost = Text("there is no room for {it}", "没有空位，得不到{it}")
            said = Text("you gain {it}", "你获得{it}") if event.had_room else lost
            return said.fill(it=_ware(catalog, event.kind, event.id))
        case ev.Repriced():
            return shop.repricing(event.kind, event.operation, event.gold)
        case ev.Offered(id=None):
            what = shop.drawn(event.kind, len(event.places))
            return say("the shop offers {what}", "商店上架{what}", what=what)
        case ev.Offered(id=str(ware)):
            many = f" ×{len(event.places)}" if len(event.places) > 1 else ""
            what = _ware(catalog, event.kind, ware)
            return say("the shop offers {what}{many}", "商店上架{what}{many}", what=what, many=many)
    raise TypeError(event)


def _ware(catalog: Catalog, kind: str, ware: str) -> Text:
    return catalog.pieces[ware].look.name if kind == PIECE else quoted(recipe_name(catalog, ware))
