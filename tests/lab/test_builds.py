import json
from dataclasses import replace

import pytest

from tests.lab.planted_chess import Scattered, attack, piece, planted
from turnwright.autochess.run import commands
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.run.shopping import carry_out
from turnwright.autochess.run.stock import CARD, PIECE, Offer, Stock
from turnwright.autochess.run.team_code import decode_team
from turnwright.core.rng import Rng
from turnwright.lab.autochess.builds import League
from turnwright.lab.autochess.builds_drafts import Drafter
from turnwright.lab.autochess.builds_leads import Lead
from turnwright.lab.autochess.builds_market import Market
from turnwright.lab.autochess.builds_sections import builds_part
from turnwright.lab.effort import Effort

BLOWS = {"tap": attack(2), "smash": attack(5)}
# The first kills the second before it acts, the second the third, and the third outlasts the first.
CIRCLE = {"fast": piece(2, 9, "tap"), "hard": piece(2, 5, "smash"), "tough": piece(5, 1, "tap")}
DUELS = {"run": {"wins_needed": 1, "team_size": [1]}, "gold": {"income": [2]}}


@pytest.fixture(scope="module")
def shipped(content):
    return content


def found(content, effort, size):
    part = builds_part(content, effort, size)
    return part.sections, part.data["builds"]


@pytest.fixture(scope="module")
def schools(shipped):
    """In each of three families one piece is far the best."""
    families = ("red", "green", "blue")
    pieces = {
        f"{family}_{hp}": piece(hp, 5, family) for family in families for hp in (1, 2, 3, 12)
    } | {"late": piece(99, 9, "red", tier=5)}
    behaviors = {family: attack(3, family=family) for family in families}
    run = {"wins_needed": 3, "team_size": [1, 2, 2, 6], "relic_days": [1, 3, 4]}
    gold = {"income": [4, 5]}
    return planted(shipped, behaviors, pieces, ("a", "b", "c"), families, run=run, gold=gold)


def said(sections):
    return [finding.text.en for finding in sections[-1].findings]


def test_a_planted_circle_is_found(shipped):
    content = planted(shipped, BLOWS, CIRCLE, **DUELS)
    sections, data = found(content, Effort(), 10)
    ids = [team["lead"]["id"] for team in data["teams"]]
    beats = {ids[n]: [ids[v] for v in team["beats"]] for n, team in enumerate(data["teams"])}
    assert beats == {"fast": ["hard"], "hard": ["tough"], "tough": ["fast"]}
    assert (data["champion"], sorted(data["circle"])) == (None, [0, 1, 2])
    table = {(a.en[3:], verdict.en, b.en[3:]) for a, verdict, b, _ in sections[-1].table.rows}
    names = {team["lead"]["id"]: team["name"] for team in data["teams"]}
    assert table == {(names[one], "beats", names[other]) for one, (other,) in beats.items()}
    assert "There is a circle of 3 builds:" in said(sections)
    for team in json.loads(json.dumps(data))["teams"]:
        example = team["example"]
        left, right = (decode_team(content.autochess, example[side]) for side in ("left", "right"))
        winner = battle_between(content.autochess, left, right, example["seed"]).run()
        assert example[winner] == team["code"]


def test_a_planted_champion_is_named(shipped):
    content = planted(shipped, BLOWS, CIRCLE | {"king": piece(9, 10, "smash")}, **DUELS)
    sections, data = found(content, Effort(), 10)
    assert (data["champion"], data["teams"][0]["lead"]["id"]) == (0, "king")
    assert said(sections)[0] == f"#1 {data['teams'][0]['name']} beats every other build."
    assert [cell and cell["rate"] for cell in data["matchups"][0]] == [None, 1, 1, 1]


def test_equals_do_not_beat_one_another(shipped):
    content = planted(shipped, BLOWS, {key: piece(2, 5, "tap") for key in "abcd"}, **DUELS)
    _, data = found(content, Effort(), 20)
    assert [team["beats"] for team in data["teams"]] == [[]] * 4
    assert (data["champion"], data["circle"]) == (None, [])


def test_the_shortest_circle_is_given_whatever_its_length():
    beats = {(0, 1), (1, 2), (2, 3), (3, 4), (4, 1)}
    assert League([None] * 5, 0, {}, {}, beats).circle() == [1, 2, 3, 4]
    assert League([None] * 5, 0, {}, {}, beats | {(4, 2)}).circle() == [2, 3, 4]


@pytest.mark.parametrize(("pieces", "income"), [({"fast": CIRCLE["fast"]}, 2), (CIRCLE, 1)])
def test_without_two_teams_to_buy_nothing_is_measured(shipped, pieces, income):
    content = planted(shipped, BLOWS, pieces, **DUELS | {"gold": {"income": [income]}})
    (section,), data = found(content, Effort(), 10)
    assert section.note.en.startswith("Not measured")
    assert (data["measured"], data["teams"]) == (False, [])


def test_the_search_finds_strong_teams_that_differ(schools):
    _, data = found(schools, Effort(), 50)
    assert (data["day"], data["gold"]) == (3, 14)
    assert sorted(team["lead"]["id"] for team in data["teams"]) == ["blue", "green", "red"]
    for build in data["teams"]:
        team = decode_team(schools.autochess, build["code"])
        assert any(member.piece.endswith("_12") for member in team.members)
        assert len(team.relics) == 2
        assert build["cost"] == bought(schools.autochess, team) <= 14


def test_chunks_can_be_played_anywhere_in_any_order(schools):
    assert found(schools, Scattered(), 3) == found(schools, Effort(), 3)


def bought(catalog, team):
    """The gold that it takes to buy the team on day 3, by the run's own rules."""
    camp = Camp(Stock(catalog), Rng(0))
    camp.day, camp.gold = 3, 1000

    def buy(kind, ware):
        camp.offers[0] = Offer(kind, ware, camp.stock.price(kind, ware), False)
        carry_out(camp, commands.Buy(0))

    for member in sorted(team.members, key=lambda member: -member.stars):
        before = set(camp.recruits)
        for _ in range(catalog.economy.merge_count ** (member.stars - 1)):
            buy(PIECE, member.piece)
        (uid,) = set(camp.recruits) - before
        assert camp.recruits[uid].stars == member.stars
        carry_out(camp, commands.Place(uid, member.at))
        for card in set(member.actives) - set(camp.recruits[uid].actives):
            buy(CARD, card)
            carry_out(camp, commands.SlotCard(0, uid, 0))
    assert len(camp.fielded()) == len(team.members)
    return 1000 - camp.gold


def test_every_change_leaves_a_team_that_a_run_could_buy(schools):
    market = Market(schools.autochess)
    assert "late" not in market.pieces
    drafter = Drafter(market, Lead("family", "red"), Rng(1))
    team = drafter.draft()
    for _ in range(150):
        team = drafter.changed(team, lambda trial: True)
        assert bought(schools.autochess, team) == market.cost(team) <= 14
    assert not market.allows(replace(team, members=(replace(team.members[0], stars=3),)))
