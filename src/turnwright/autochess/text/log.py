"""One seeded battle between random teams, told line by line."""

from turnwright.autochess.battle import events as ev
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.selfplay import random_battle
from turnwright.autochess.text.grammar import join, same, say, spaced
from turnwright.autochess.text.names import recipe_name
from turnwright.autochess.text.narrator import Narrator
from turnwright.core.text import Text

_HEADINGS = (ev.BattleBegan, ev.RoundBegan, ev.BattleEnded)


def game_log(catalog: Catalog, seed: int) -> list[Text]:
    """The same battle that `play_game` plays with this seed: the teams, then the rounds."""
    battle = random_battle(catalog, seed, True)
    battle.run()
    narrator = Narrator(catalog)
    lines: list[Text] = []
    for event in battle.events:
        line = narrator.tell(event)
        if isinstance(event, ev.BattleBegan):
            lines += [_introduce(catalog, narrator.name(p.id), p) for p in event.pieces]
        if line is not None:
            lines.append(line if isinstance(event, _HEADINGS) else join([same("  "), line]))
    return lines


def _introduce(catalog: Catalog, name: Text, piece: ev.PieceView) -> Text:
    entries = [recipe_name(catalog, entry.recipe) for entry in piece.actives + piece.passives]
    line = say(
        "{name} at {piece.at}, {piece.hp} HP, speed {piece.speed}",
        "{name}位于 {piece.at}，生命{piece.hp}，速度{piece.speed}",
        name=name,
        piece=piece,
    )
    return spaced(join([line, join(entries, Text(", ", "、"))], Text(": ", "：")))
