"""A run between battles, as text for a terminal. Numbers are those in the actions' names."""

from collections.abc import Iterable
from typing import Final

from turnwright.autochess.battle.board import HEIGHT, WIDTH, mirrored
from turnwright.autochess.battle.catalog import Catalog, count_traits
from turnwright.autochess.growth import Boost, Growth
from turnwright.autochess.lineup import Member
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.stock import PIECE, Offer
from turnwright.autochess.text.names import ATTRIBUTE_NAMES
from turnwright.core.text import Language, Text

_HEADING: Final = Text(
    "Day {day}: wins {wins}/{needed}, lives {lives}, gold {gold}, team of {size}",
    "第 {day} 天：胜场 {wins}/{needed}，生命 {lives}，金币 {gold}，可上场 {size}",
)
_OUTCOMES: Final = {
    "won": Text("The run is won.", "这一局赢了。"),
    "lost": Text("The run is lost.", "这一局输了。"),
}
_TEAM: Final = Text("Your pieces", "你的棋子")
_OPPONENT: Final = Text("Opponent", "对手")
_SHOP: Final = Text("Shop", "商店")
_HAND: Final = Text("Hand", "手牌")
_RELICS: Final = Text("Relics", "遗物")
_THEIR_RELICS: Final = Text("Opponent's relics", "对手的遗物")
_CHOICES: Final = Text("Choose a relic", "选择一件遗物")
_OFFER: Final = Text("{name}, {price} gold", "{name}，{price} 金币")
_LOCKED: Final = Text("{name}, {price} gold, locked", "{name}，{price} 金币，已锁定")
_TRAITS: Final = Text("Traits", "羁绊")
_THEIR_TRAITS: Final = Text("Opponent's traits", "对手的羁绊")
_CONSUMABLE: Final = Text("{name} (consumable)", "{name}（消耗品）")
_REROLL: Final = Text("The next reroll: {price} gold", "下次刷新：{price} 金币")
_ONE_BATTLE: Final = Text("{change} (next battle)", "{change}（下一场）")
_LETTERS: Final = "abcdefghi"


def sketch(run: Run, language: Language) -> str:
    view, catalog = run.view(), run.catalog

    def relics(ids: Iterable[str]) -> list[str]:
        return [catalog.relics[relic].look.name.say(language) for relic in ids]

    team = {str(place): recruit for place, recruit in enumerate(view.recruits)}
    foes = dict(zip(_LETTERS, run.opponent.members, strict=False))
    hand = [_card(catalog, card).say(language) for card in view.hand]
    offers = [(n, offer) for n, offer in enumerate(view.offers) if offer is not None]
    sections = {
        _TEAM: [f"{key} {_figure(catalog, one, language)}" for key, one in team.items()],
        _TRAITS: _traits(catalog, run.camp.fielded(), language),
        _RELICS: relics(view.relics),
        _OPPONENT: [f"{key} {_figure(catalog, one, language)}" for key, one in foes.items()],
        _THEIR_TRAITS: _traits(catalog, run.opponent.members, language),
        _THEIR_RELICS: relics(run.opponent.relics),
        _SHOP: [f"{n} {_offer(catalog, offer, language)}" for n, offer in offers],
        _HAND: [f"{n} {name}" for n, name in enumerate(hand)],
        _CHOICES: [f"{n} {name}" for n, name in enumerate(relics(view.relic_choices))],
    }
    if view.reroll_price != catalog.economy.reroll_price:
        sections[_SHOP].append(_REROLL.fill(price=view.reroll_price).say(language))
    heading = _HEADING.fill(
        day=view.day,
        wins=run.wins,
        needed=catalog.economy.wins_needed,
        lives=run.lives,
        gold=view.gold,
        size=view.team_size,
    )
    lines = [heading.say(language), *_board(team, foes)]
    for title, entries in sections.items():
        if entries:
            lines += [title.say(language), *(f"  {entry}" for entry in entries)]
    if run.outcome is not None:
        lines.append(_OUTCOMES[run.outcome].say(language))
    return "\n".join([*lines, ""])


def _board(team: dict[str, Recruit], foes: dict[str, Member]) -> list[str]:
    marks = {recruit.at: key for key, recruit in team.items()}
    marks |= {mirrored(member.at): key for key, member in foes.items()}
    rows = [[f"{marks.get((x, y), '.'):>3}" for x in range(WIDTH)] for y in range(HEIGHT)]
    return ["".join([*row[: WIDTH // 2], "  |", *row[WIDTH // 2 :]]) for row in rows]


def _figure(catalog: Catalog, figure: Recruit | Member, language: Language) -> str:
    lists = [
        " > ".join(catalog.recipes[recipe].look.name.say(language) for recipe in entries)
        for entries in (figure.actives, figure.passives)
        if entries
    ]
    name = catalog.pieces[figure.piece].look.name.say(language)
    status = _status(catalog, figure.piece, figure.growth, language)
    return f"{name} {'*' * figure.stars}  {' | '.join(lists)}{status}"


def _offer(catalog: Catalog, offer: Offer, language: Language) -> str:
    is_piece = offer.kind == PIECE
    name = catalog.pieces[offer.id].look.name if is_piece else _card(catalog, offer.id)
    line = (_LOCKED if offer.locked else _OFFER).fill(name=name, price=offer.price).say(language)
    return line + _status(catalog, offer.id, offer.growth, language) if is_piece else line


def _card(catalog: Catalog, card: str) -> Text:
    recipe = catalog.recipes[card]
    return _CONSUMABLE.fill(name=recipe.look.name) if recipe.is_consumable else recipe.look.name


def _traits(catalog: Catalog, team: Iterable[Recruit | Member], language: Language) -> list[str]:
    """Each count, and the thresholds."""
    lines = []
    for key, count in count_traits([catalog.pieces[one.piece] for one in team]).items():
        trait = catalog.traits[key]
        levels = "/".join(str(level.count) for level in trait.levels)
        lines.append(f"{trait.look.name.say(language)} {count}{levels and f' ({levels})'}")
    return lines


def _status(catalog: Catalog, piece: str, growth: Growth, language: Language) -> str:
    """Its traits, then its growth."""
    words = [catalog.traits[key].look.name.say(language) for key in catalog.pieces[piece].traits]
    changes = [(_boost(catalog, boost, language), boost.for_run) for boost in growth.boosts]
    for gift in growth.gifts:
        changes.append((f"+{catalog.recipes[gift.entry].look.name.say(language)}", gift.for_run))
    for change, for_run in changes:
        words.append(change if for_run else _ONE_BATTLE.fill(change=change).say(language))
    return f"  [{', '.join(words)}]" if words else ""


def _boost(catalog: Catalog, boost: Boost, language: Language) -> str:
    if boost.entry is None:
        words = [ATTRIBUTE_NAMES[boost.field].say(language)]
    else:
        names = catalog.recipes[boost.entry].look.name, catalog.terms[boost.field]
        words = [name.say(language) for name in names]
    if boost.add:
        words.append(f"{boost.add:+}")
    if (percent := boost.times * boost.percent) != 100:
        words.append(f"x{percent}%")
    return " ".join(words)
