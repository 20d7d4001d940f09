"""Sets up an auto chess scenario, and compares its battle with what it expects."""

from collections.abc import Callable
from dataclasses import replace

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.catalog import Catalog, PieceDef
from turnwright.autochess.battle.recipe import Look
from turnwright.autochess.battle.team import Team, Unit
from turnwright.autochess.text.narrator import stopped_text
from turnwright.core.text import Text
from turnwright.packs.autochess.entries import build_entries
from turnwright.packs.autochess.references import BEHAVIOR, PIECE, RELIC, exists
from turnwright.packs.document import Checker, Document
from turnwright.packs.faults import KeyPath
from turnwright.scenarios.autochess.models import BattleScenario, Side, Standing
from turnwright.scenarios.autochess.record import IDLE, record
from turnwright.scenarios.compare import mismatch

_BLANK = PieceDef("custom", Look(Text("", ""), "♟️"), 1, 100, 1, 1, 0, (), ())


def prepare(document: Document, catalog: Catalog) -> Callable[[], list[Text]]:
    checker = Checker(document)
    scenario = checker.parse(BattleScenario, document.data)
    checker.raise_if_faulty()
    assert scenario is not None
    _check_apart(checker, scenario)
    _check_expectations(checker, scenario, catalog)
    left = _team(checker, catalog, "left", scenario.left)
    right = _team(checker, catalog, "right", scenario.right)
    checker.raise_if_faulty()
    ready = Battle.between(catalog, left, right, scenario.seed)
    return lambda: _failures(catalog, scenario, ready.fork())


def _failures(catalog: Catalog, scenario: BattleScenario, battle: Battle) -> list[Text]:
    winner = battle.run(scenario.rounds) or "undecided"
    records = record(battle, scenario.names())
    failures = []
    for key, by_name in scenario.expect.by_name().items():
        for name, expected in by_name.items():
            failures += mismatch(f"{key}.{name}", expected, records.get(name, {}).get(key))
    if scenario.expect.winner is not None:
        failures += mismatch("winner", scenario.expect.winner, winner)
    if failures and battle.stopped is not None:
        failures.append(stopped_text(catalog, battle.stopped))
    return failures


def _team(checker: Checker, catalog: Catalog, key: str, side: Side) -> Team:
    relics = [
        catalog.relics[relic]
        for index, relic in enumerate(side.relics)
        if exists(checker, (key, "relics", index), RELIC, relic, catalog.relics)
    ]
    units = [_unit(checker, catalog, (key, "pieces", n), p) for n, p in enumerate(side.pieces)]
    return Team(units, relics)


def _unit(checker: Checker, catalog: Catalog, path: KeyPath, standing: Standing) -> Unit:
    piece = _BLANK
    if standing.piece and exists(checker, (*path, "piece"), PIECE, standing.piece, catalog.pieces):
        piece = catalog.pieces[standing.piece]
    changes = standing.model_dump(
        include={"max_hp", "speed", "action_points", "combo"}, exclude_none=True
    )
    for key, written in (("actives", standing.actives), ("passives", standing.passives)):
        if written is not None:
            recipes = catalog.recipes
            changes[key] = build_entries(checker, (*path, key), written, recipes, recipes)
    piece = replace(piece, **changes)
    if standing.hp is not None and standing.hp > piece.max_hp:
        cause = Text("`hp` is above `max_hp`, which is {most}", "`hp` 超过了 `max_hp`（{most}）")
        checker.fault((*path, "hp"), cause.fill(most=piece.max_hp))
    return Unit(piece, standing.at, standing.hp)


def _check_apart(checker: Checker, scenario: BattleScenario) -> None:
    seen: set[object] = set()
    for key, side in (("left", scenario.left), ("right", scenario.right)):
        for index, piece in enumerate(side.pieces):
            for field, value in (("name", piece.name), ("at", piece.at)):
                if value in seen:
                    cause = Text(f"another piece has this `{field}`", f"`{field}` 与另一枚棋子相同")
                    checker.fault((key, "pieces", index, field), cause)
                seen.add(value)


def _check_expectations(checker: Checker, scenario: BattleScenario, catalog: Catalog) -> None:
    names = scenario.names()
    for key, by_name in scenario.expect.by_name().items():
        for name in by_name:
            # A summoned piece goes by its id and a number, as in `kitten#1`.
            if name.partition("#")[0] not in catalog.pieces or "#" not in name:
                exists(checker, ("expect", key, name), PIECE, name, names)
    for name, ids in scenario.expect.active_list.items():
        for recipe in ids:
            exists(checker, ("expect", "active_list", name), BEHAVIOR, recipe, catalog.recipes)
    for name, rounds in scenario.expect.actives.items():
        for recipe in {used for actions in rounds for used in actions} - {IDLE}:
            exists(checker, ("expect", "actives", name), BEHAVIOR, recipe, catalog.recipes)
