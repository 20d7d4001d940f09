import pytest

from turnwright.play.autochess.requests import BattleSetup
from turnwright.play.autochess.teams import start_battle

API = "/api/v1/autochess"


def duel(**left):
    return {
        "left": {"units": [{"piece": "salamander", "at": [2, 1], **left}]},
        "right": {"units": [{"piece": "panda", "at": [4, 1]}]},
        "seed": 1,
    }


def post(client, route, body):
    answer = client.post(f"{API}/{route}", json=body)
    assert answer.status_code == 200, answer.text
    return answer.json()


def random_setup(client, seed):
    return {**post(client, "random-teams", {"seed": seed}), "seed": seed}


def events_of(record):
    return [event for beat in record["beats"] for event in beat["events"]]


def test_the_catalog_has_cards_in_both_languages_and_offers_no_buff(client, content):
    catalog = client.get(f"{API}/catalog").json()
    assert [p["id"] for p in catalog["pieces"]] == [p.id for p in content.autochess.recruits()]
    recipes = {recipe["id"]: recipe for recipe in catalog["recipes"]}
    assert (recipes["claw"]["goes_in"], recipes["relay"]["goes_in"]) == ("actives", "passives")
    assert "poison" not in recipes
    assert all(recipe["card"]["en"] != recipe["card"]["zh"] for recipe in recipes.values())


@pytest.mark.parametrize("seed", range(4))
def test_each_beat_holds_the_state_that_the_engine_had(client, content, seed):
    setup = random_setup(client, seed)
    record = post(client, "battles", setup)
    battle = start_battle(content.autochess, BattleSetup(**setup))
    for index, beat in enumerate(record["beats"]):
        assert len(beat["events"]) == (len(battle.step()) if index else 0)
        assert tuple(beat["queue"]) == battle.queue
        for place, piece in zip(beat["pieces"], battle.pieces(), strict=True):
            state = record["states"][place]
            assert (state["hp"], tuple(state["at"])) == (piece.hp, piece.at)
            shown = [record["entries"][row]["uid"] for row in state["actives"] + state["passives"]]
            assert shown == [entry.uid for entry in piece.actives + piece.passives]
    assert record["winner"] == battle.winner
    assert post(client, "battles", setup) == record


def test_the_scores_count_no_overkill(client, content):
    setup = duel(actives=["fireball"], passives=[])
    setup["right"]["units"][0] |= {"actives": [], "passives": []}
    record = post(client, "battles", setup)
    hp = content.autochess.pieces["panda"].max_hp
    assert record["scores"] == [
        {"piece": 0, "dealt": hp, "taken": 0, "healed": 0},
        {"piece": 1, "dealt": 0, "taken": hp, "healed": 0},
    ]


def test_a_passive_is_idle_once_it_changes_nothing(client):
    record = post(client, "battles", duel(actives=["fireball"], passives=["quench"]))
    uses = [e for e in events_of(record) if e["type"] == "used" and e["recipe"] == "quench"]
    assert [use.get("idle", False) for use in uses[:2]] == [False, True]


def test_a_preview_explains_the_skips_and_the_sum(client):
    setup = duel(actives=["claw", "fireball"], passives=["drill"])
    preview = post(client, "previews", {"setup": setup, "beat": 0, "piece": 0})
    assert [skip["entry"]["recipe"] for skip in preview["skipped"]] == ["claw"]
    assert (preview["entry"]["recipe"], preview["candidates"]) == ("fireball", [1])
    assert preview["numbers"][0]["sum"]["en"] == "3 + 1 Drill = 4"


def test_a_preview_names_what_the_next_beat_uses(client):
    setup = random_setup(client, 5)
    beats = post(client, "battles", setup)["beats"]
    uses = [
        (index, event)
        for index, beat in enumerate(beats[1:])
        for event in beat["events"]
        if event["type"] == "used" and event["active"]
    ]
    assert uses
    for index, used in uses[::6]:
        preview = post(client, "previews", {"setup": setup, "beat": index, "piece": used["piece"]})
        assert preview["entry"]["uid"] == used["entry"]


@pytest.mark.parametrize(
    ("unit", "place"),
    [
        ({"piece": "nobody"}, "left.units.0.piece"),
        ({"at": [3, 0]}, "left.units.0.at"),
        ({"stars": 99}, "left.units.0.stars"),
        ({"at": [0, 9]}, "left.units.0.at"),
        ({"actives": ["relay"]}, "left.units.0.actives"),
        ({"passives": ["poison"]}, "left.units.0.passives"),
        ({"actives": ["claw"] * 65}, "left.units.0.actives"),
    ],
)
def test_a_bad_unit_is_refused_by_its_place(client, unit, place):
    answer = client.post(f"{API}/battles", json=duel(**unit))
    assert answer.status_code == 422
    assert place in answer.json()["error"]["message"]["en"]


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("battles", duel() | {"left": {"units": []}}, "invalid_request"),
        ("battles", duel() | {"left": {"units": duel()["left"]["units"] * 2}}, "invalid_request"),
        ("previews", {"setup": duel(), "beat": 0, "piece": 7}, "unknown_piece"),
        ("teams/decode", {"code": "TW1-AAAA"}, "bad_team_code"),
        ("previews", {"setup": duel(), "beat": 4000, "piece": 0}, "battle_over"),
    ],
)
def test_other_refusals_have_their_codes(client, route, body, code):
    assert client.post(f"{API}/{route}", json=body).json()["error"]["code"] == code


def test_a_battle_past_its_budget_is_shown_as_a_draw_that_names_the_recipe(client):
    def crowd(columns):
        lists = {"piece": "hare", "actives": [], "passives": ["drill"] * 64}
        return {"units": [{**lists, "at": [x, y]} for x in columns for y in range(3)]}

    setup = {"left": crowd([0, 1, 2]), "right": crowd([3, 4, 5]), "seed": 1}
    record = post(client, "battles", setup)
    stop, end = record["beats"][-1]["events"][-2:]
    assert (stop["type"], stop["recipe"], end["winner"]) == ("battle_stopped", "drill", "draw")
    assert "drill" in record["lines"][stop["line"]]["en"]


def test_a_large_seed_goes_and_comes_back_as_a_string(client):
    seed = str(2**64 - 1)
    assert post(client, "battles/replay", duel() | {"seed": seed})["battle"]["seed"] == seed


def test_stars_raise_the_numbers_on_the_card_and_in_the_battle(client):
    setup = duel(stars=2)
    plain, merged = (post(client, "teams/inspect", {"team": s["left"]})[0] for s in (duel(), setup))
    state = post(client, "battles", setup)["states"][0]
    assert (state["stars"], state["max_hp"]) == (2, merged["max_hp"])
    assert merged["max_hp"] > plain["max_hp"]


def test_an_entry_that_is_never_reached_names_its_blocker(client):
    team = duel(actives=["claw", "claw"], piece="panda")["left"]
    [card] = post(client, "teams/inspect", {"team": team})
    assert [entry["blocked_by"] for entry in card["actives"]] == [None, 0]


def test_the_odds_favour_the_only_side_that_fights(client):
    setup = duel(actives=["fireball"], passives=[])
    setup["right"]["units"][0] |= {"actives": [], "passives": []}
    odds = post(client, "odds", {"left": setup["left"], "right": setup["right"]})
    assert odds["left"] == odds["battles"] >= 10


def test_a_code_brings_the_team_back_on_either_side(client):
    team = duel(stars=2, actives=["claw"], passives=[])["left"]
    code = post(client, "teams/encode", {"team": team})
    assert post(client, "teams/decode", code)["units"] == team["units"]
    facing = post(client, "teams/decode", code | {"side": "right"})
    assert facing["units"][0]["at"] == [3, 1]
    assert post(client, "teams/encode", {"team": facing, "side": "right"}) == code
