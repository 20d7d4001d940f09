"""The words of the verbs that act on the run and its shop."""

from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.verbs import shop
from turnwright.autochess.text.amounts import amount_words
from turnwright.autochess.text.grammar import NOTHING, Number, counted, one, say
from turnwright.autochess.text.moments import role
from turnwright.autochess.text.names import quoted
from turnwright.autochess.text.verbs.summoning import random_pieces, some_pieces
from turnwright.autochess.text.verbs.wording import Wording
from turnwright.autochess.text.voice import Card, Who, Words
from turnwright.core.text import Text

_PRICED = {
    shop.PIECE: Text("each piece on offer", "在售棋子"),
    shop.CARD: Text("each card on offer", "在售卡牌"),
    shop.REROLL: Text("the next reroll", "下一次刷新"),
}
# `{cost}` lets one phrase serve a card and a line of news.
_PRICE_CHANGES = {
    "add": Text("{what} {cost} {n} more gold", "{what}涨价{n}金币"),
    "subtract": Text("{what} {cost} {n} less gold", "{what}降价{n}金币"),
    "set": Text("{what} {cost} {n} gold", "{what}的价格变为{n}金币"),
}
_DRAWN = {
    shop.PIECE: ("newly drawn piece", "newly drawn pieces", "枚新抽取的棋子"),
    shop.CARD: ("newly drawn card", "newly drawn cards", "张新抽取的卡牌"),
}


def gold(count: Number) -> Text:
    return counted(count, "gold", "gold", "金币")


def lives(count: Number) -> Text:
    return counted(count, "life", "lives", "次机会")


def repricing(kind: str, operation: str, n: Number, cost: str = "costs") -> Text:
    free = Text("{what} {cost} nothing", "{what}免费")
    said = free if (operation, n) == ("set", 0) else _PRICE_CHANGES[operation]
    return said.fill(what=_PRICED[kind], cost=cost, n=n)


def drawn(kind: str, count: Number) -> Text:
    return counted(count, *_DRAWN[kind])


def _pay(card: Card, verb: shop.Pay, who: Who) -> Words:
    n, note = amount_words(card, verb.operation.amount)
    takes, is_gold = verb.operation.name == "subtract", verb.name == "gold"
    way = Text("lose", "失去") if takes else Text("gain", "获得")
    last = Text("never the last one", "至少保留1次") if takes and not is_gold else NOTHING
    return {"way": way, "what": gold(n) if is_gold else lives(n)}, [note, last]


def _price(card: Card, verb: shop.Price, who: Who) -> Words:
    n, note = amount_words(card, verb.operation.amount)
    return {"what": repricing(verb.kind, verb.operation.name, n, "cost")}, [note]


def _wares(card: Card, ware: shop.Ware, count: Number) -> Text:
    if ware.card:
        name = card.name_of(ware.card)
        card.mention(Card.of(card.catalog, card.catalog.recipes[ware.card]))
        some = f"{one(name).en} card" if count == 1 else f"{count} {name.en} cards"
        return say("{some}", "{n}张{name}卡牌", some=some, n=count, name=name)
    if ware.piece is None:
        return drawn(ware.kind, count)
    if ware.piece.is_random:
        return random_pieces(card, ware.piece, count)
    if ware.piece.copy:
        some = "a 1-star copy" if count == 1 else f"{count} 1-star copies"
        copies = Text("{some} of {whom}", "{n}枚与{who}同名的一星棋子")
        return role(card, ware.piece.copy).says(copies, some=some, n=count)
    name = quoted(card.catalog.pieces[ware.piece.piece_id].look.name)
    return say("{some}", "{n}枚{name}", some=some_pieces(name, count), n=count, name=name)


def _gain(card: Card, verb: shop.Gain, who: Who) -> Words:
    return {"what": _wares(card, verb.ware, card.term(verb.count_slot))}, []


def _offer(card: Card, verb: shop.Offer, who: Who) -> Words:
    what = _wares(card, verb.ware, card.term(verb.count_slot))
    said = Text("put {what} on offer", "上架{what}")
    if verb.count_slot == NO_SLOT:
        said = Text(
            "put {what} in each unlocked {kind} slot of the shop",
            "在商店每个未锁定的{kind}货位上架{what}",
        )
    kind = Text("piece", "棋子") if verb.ware.kind == shop.PIECE else Text("card", "卡牌")
    n, note = amount_words(card, verb.price)
    price = say("price: {n}", "售价{n}", n=gold(n))
    if verb.price is None or (n, note) == (0, NOTHING):
        price = NOTHING if verb.price is None else Text("free", "免费")
    return {"what": said.fill(what=what, kind=kind)}, [price, note]


_PAY = Wording(Text("{way} {what}", "{way}{what}"), slots=_pay)
WORDING = {
    "gold": _PAY,
    "lives": _PAY,
    "price": Wording(Text("make {what}", "使{what}"), slots=_price),
    "offer": Wording(Text("{what}", "{what}"), slots=_offer),
    "gain": Wording(Text("gain {what}", "获得{what}"), slots=_gain),
}
