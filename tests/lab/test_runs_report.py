import json
from dataclasses import replace

import pytest

from tests.lab.planted_chess import Scattered
from tests.small_content import claw, edited, twins
from turnwright.autochess.bots.runs import play_out, start_run
from turnwright.autochess.lineup import Lineup, Member
from turnwright.core.rng import derive_seed
from turnwright.lab.autochess.runs import forced, numbers, wins
from turnwright.lab.autochess.runs.arms import CARDS, RELICS, Arm, Playbook
from turnwright.lab.autochess.runs.effects import paired
from turnwright.lab.autochess.runs.fights import blind_fights, climb
from turnwright.lab.autochess.runs.picks import leaders, picks
from turnwright.lab.autochess.runs.targets import against_target
from turnwright.lab.effort import Effort
from turnwright.lab.report.links import link_code, linked_replay
from turnwright.lab.report.parts import BattleRef
from turnwright.lab.stats import wilson

CHARMS = {"idle_charm": 0, "great_charm": 50}


def blast(damage):
    return {
        "kind": "passive",
        "family": "flame",
        "when": ["battle_start"],
        "target": {"side": "enemies", "pick": "all"},
        "terms": {"damage": damage},
        "steps": [{"damage": "damage"}],
    }


@pytest.fixture(scope="module")
def little(content):
    """Short runs of like pieces, with one relic and one card that win any battle."""

    def change(data):
        chess = data["autochess"]
        chess["behaviors"] |= {key: blast(damage) for key, damage in CHARMS.items()}
        chess["economy"]["shop"]["unsold"] = [*chess["behaviors"], *chess["relics"]]
        chess["behaviors"]["great_card"] = blast(50) | {"tier": 5}
        chess["relics"] |= {f"{key}_relic": {"holders": "one", "passives": [key]} for key in CHARMS}
        chess["economy"]["run"] |= {
            "wins_needed": 2,
            "lives": 2,
            "team_size": [1],
            "relic_days": [2],
        }
        chess["economy"]["shop"] |= {"card_offers": 0, "tier_weights": [[100]]}
        chess["economy"]["merging"]["stars"] = [
            {"hp_percent": percent, "power_percent": 100, "card_slots": 1} for percent in (100, 900)
        ]
        for difficulty in chess["economy"]["difficulties"].values():
            difficulty |= {"bot": "blind", "days_percent": 100}

    giant = {"tier": 2, "max_hp": 30, "actives": [claw(9), "approach"]}
    return edited(twins(content, ["a", "b", "giant"], giant=giant), change)


@pytest.fixture(scope="module")
def book(little):
    return Playbook(little, Effort(seed=3))


def by_id(rows):
    return {row["id"]: row for row in rows}


def test_an_arm_plays_the_run_that_a_batch_does(book):
    arm = Arm("reader", "normal")
    for index, played in enumerate(book.play({arm: 3, Arm("blind", "normal"): 3})[arm]):
        run = start_run(book.catalog, derive_seed(3, index))
        play_out(run, "reader")
        last = run.bouts[-1]
        assert played.battles == (BattleRef(last.team, last.opponent, last.seed),)
        assert played.won == (run.outcome == "won")


def test_forcing_tells_a_great_relic_and_card_from_an_idle_one(book):
    part = forced.forced_relics(book, 24)
    great, idle = (by_id(part.data["forced_relics"])[f"{k}_charm_relic"] for k in ("great", "idle"))
    assert great["runs_won"]["low"] > 0
    assert idle["runs_won"]["low"] < 0 < idle["runs_won"]["high"]
    gap = (great["runs_won"]["change"] - idle["runs_won"]["change"]) / 2
    assert (part.measures[0].value, part.measures[0].met) == (pytest.approx(100 * gap), False)
    assert forced.forced_cards(book, 24).data["forced_cards"][0]["runs_won"]["low"] > 0
    arm = Arm("reader", "normal", forcing=CARDS, ware="great_card")
    for run in book.play({arm: 24})[arm]:
        assert [m.passives for m in run.battles[0].left.members] == [("great_card",)]


def test_picks_count_the_runs_that_offered_each(book):
    data = picks(book, 6, "reader").data
    assert sum(relic["picked"] for relic in data["relics"]) == 6
    assert all(relic["pick_rate"]["rate"] == relic["picked"] / 6 for relic in data["relics"])
    giant = by_id(data["pieces"])["giant"]
    assert not any(
        [giant["offered"], giant["pick_rate"]["measured"], giant["win_rate"]["measured"]]
    )


def test_families_that_tie_lead_together(book):
    member = Member("a", 1, (0, 0), ("claw",), ("great_card",))
    assert set(leaders(book.catalog, Lineup((member,), ()))) == {"claw", "flame"}
    more = replace(member, passives=("great_card", "idle_charm"))
    assert leaders(book.catalog, Lineup((more,), ())) == ["flame"]


def test_the_higher_side_is_scored_on_either_side(book):
    found = {measure.id: measure.value for measure in numbers.steps_up(book, 6).measures}
    assert (found["tier:2"], found["star:1"]) == (100, 100)


def test_a_climb_finds_the_order_that_wins(little):
    def change(data):
        recipes = data["autochess"]["behaviors"]
        for key, damage in (("tap", 0), ("smash", 50)):
            recipes[key] = blast(damage) | {"kind": "active"}
            del recipes[key]["when"]

    def team(piece, *actives):
        return Lineup((Member(piece, 1, (0, 1), actives, ()),), ())

    fight = BattleRef(team("a", "tap", "smash"), team("b", "claw", "approach"), 1)
    found = climb(edited(little, change).autochess, fight)
    assert (found.team, found.before, found.after) == (team("a", "smash", "tap"), 0, 1)


@pytest.mark.parametrize(
    ("key", "wins", "met"),
    [("wins:blind:normal", 30, True), ("wins:blind:easy", 60, False), ("piece", 55, True)],
)
def test_a_figure_on_its_bound(key, wins, met):
    assert against_target(key, wilson(wins, 100)).met == met


def test_a_few_like_pairs_leave_doubt():
    assert paired([0, 0, 0]).high > 0.3
    assert paired([1]).low < 0


def test_what_a_pack_lacks_is_not_measured(little):
    def change(data):
        chess = data["autochess"]
        chess["economy"]["difficulties"] = {"only": chess["economy"]["difficulties"]["normal"]}
        chess["pieces"] = {k: p for k, p in chess["pieces"].items() if k not in ("b", "giant")}
        chess["economy"]["shop"]["unsold"] = [*chess["behaviors"], *chess["relics"]]
        chess["economy"]["merging"]["stars"].pop()
        chess["traits"] = {}

    book = Playbook(edited(little, change), Effort())
    parts = [
        wins.bot_wins(book, dict.fromkeys((*wins.BLIND_ARMS, wins.BEST_ON_HARD), 1)),
        *(part(book, 1) for part in (wins.decisions, blind_fights, forced.forced_relics)),
        *(part(book, 1) for part in (numbers.steps_up, numbers.pieces_in_tiers)),
    ]
    measures = [measure for part in parts for measure in part.measures]
    assert len(measures) == 14
    assert not any(measure.measured or measure.met for measure in measures)
    assert forced.forced_cards(book, 1).data == {"forced_cards": []}
    assert picks(book, 1, "reader").data["traits"] == []


def test_workers_and_plans_change_nothing(book, little):
    plan = forced.forced_plan(book.catalog, RELICS, 3)
    assert Playbook(little, Scattered(seed=3)).play(plan) == book.play(plan)


def test_a_finding_plays(book, little):
    finding = forced.forced_relics(book, 24).sections[0].findings[0]
    assert finding.replay.left.relics == ("great_charm_relic",)
    assert linked_replay(link_code(finding.replay, little), little)


def test_the_command_gives_every_target(run, little, monkeypatch):
    monkeypatch.setattr("turnwright.packs.content.load_content", lambda pack: little)
    done = run("balance", "autochess", "--runs", 1, "--games", 2, "--workers", 1, "--json")
    data = json.loads(done.out)
    assert set(data) >= {"pieces", "cards", "families", "traits", "relics", "decisions", "bots"}
    assert data["builds"]["teams"]
    assert set(by_id(data["orders"])) == set(by_id(data["pieces"]))
    assert list(by_id(data["measures"])) == [
        *("wins:blind:normal", "wins:blind:easy", "wins:tactician:normal", "wins:tactician:hard"),
        *("loss:cards", "loss:order", "loss:placing", "loss:synergy"),
        *("close_fights", "reordered_fights", "tier:2", "star:1", "star:2", "families", "relics"),
        *("piece:weakest", "piece:strongest"),
    ]
