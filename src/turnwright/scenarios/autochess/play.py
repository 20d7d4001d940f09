"""Checks an auto chess scenario, and compares its battle with what it expects."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.team import Team, Unit
from turnwright.autochess.run.lineup import build_piece
from turnwright.autochess.run.recruit import hire
from turnwright.autochess.text.narrator import stopped_text
from turnwright.core.text import Text
from turnwright.packs.document import Checker, Document
from turnwright.packs.faults import KeyPath
from turnwright.scenarios.autochess.cast import Cast
from turnwright.scenarios.autochess.days import shop_trial
from turnwright.scenarios.autochess.models import AutochessScenario, Side, Standing
from turnwright.scenarios.autochess.record import read_battle
from turnwright.scenarios.autochess.shares import Trial, check_shares, play_seeds


def prepare(document: Document, catalog: Catalog) -> Callable[[], list[Text]]:
    checker = Checker(document)
    scenario = checker.parse(AutochessScenario, document.data)
    checker.raise_if_faulty()
    assert scenario is not None
    check_shares(checker, scenario)
    cast = Cast(checker, catalog, scenario)
    trial = (_battle_trial if scenario.steps is None else shop_trial)(cast, scenario)
    return lambda: play_seeds(document, scenario, trial)


def _battle_trial(cast: Cast, scenario: AutochessScenario) -> Trial:
    catalog, expect = cast.catalog, scenario.expect
    left, right = _team(cast, "left", scenario.left), _team(cast, "right", scenario.right)
    cast.checker.raise_if_faulty()
    Battle.between(catalog, left, right, 0, False)  # What cannot be set up is a fault.

    def trial(seed: int, held: Counter[KeyPath]) -> list[Text]:
        battle = Battle.between(catalog, left, right, seed)
        battle.run(scenario.rounds)
        found = read_battle(battle, scenario.names())
        for index, share in enumerate(expect.sometimes):
            held["expect", "sometimes", index] += not share.failures(*found)
        failures = expect.failures(*found)
        if failures and battle.stopped is not None:
            failures.append(stopped_text(catalog, battle.stopped))
        return failures

    return trial


def _team(cast: Cast, key: str, side: Side) -> Team:
    relics = cast.catalog.relics
    units = [_unit(cast, (key, "pieces", n), piece) for n, piece in enumerate(side.pieces)]
    return Team(units, [relics[relic] for relic in side.relics if relic in relics])


def _unit(cast: Cast, path: KeyPath, standing: Standing) -> Unit:
    piece = cast.kinds[path]
    if standing.stars is not None and standing.stars <= len(cast.catalog.economy.stars):
        catalog = replace(cast.catalog, pieces={piece.id: piece})
        member = replace(hire(catalog, 0, piece.id).member(), stars=standing.stars)
        piece = build_piece(catalog, member)
    if standing.hp is not None and standing.hp > piece.max_hp:
        cause = Text("`hp` is above `max_hp`, which is {most}", "`hp` 超过了 `max_hp`（{most}）")
        cast.checker.fault((*path, "hp"), cause.fill(most=piece.max_hp))
    return Unit(piece, standing.at, standing.hp)
