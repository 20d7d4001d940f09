import json

import pytest

from tests.small_content import edited
from turnwright.autochess.bots.runs import play_out, start_run
from turnwright.autochess.challenge import PlayedDay, PlayedRun
from turnwright.autochess.lineup import Lineup
from turnwright.packs.content import Content
from turnwright.play.entry import Play
from turnwright.play.messages import Request
from turnwright.publish.browser.storage import BrowserStorage
from turnwright.records.replay.file import read_replay
from turnwright.records.replay.verify import first_difference

CHALLENGES = "/internal/autochess/challenges"


class Site:
    """Each request finds the games as a restart would."""

    def __init__(self, content):
        self.content, self.storage = content, BrowserStorage()

    def ask(self, path, body=None, token=None):
        sent = b"" if body is None else json.dumps(body).encode()
        request = Request("POST" if sent else "GET", path, token=token, body=sent)
        return json.loads(Play(lambda: self.content, self.storage).answer(request).body)

    def of_run(self, ticket, path="", body=None, under="/api/v1/autochess/runs"):
        return self.ask(f"{under}/{ticket['id']}{path}", body, ticket["token"])

    def code(self, ticket, name=""):
        return self.of_run(ticket, "/code", {"name": name}, CHALLENGES)

    def play(self, ticket, wishes):
        """Gives the view before each fight, and the last."""
        view, evenings = self.of_run(ticket), []
        while not view["over"]:
            command = next(each for do in wishes for each in view["legal"] if each["do"] == do)
            evenings += [view] * (command["do"] == "fight")
            view = self.of_run(
                ticket, "/commands", {"version": view["version"], "command": command}
            )
        return evenings, view


@pytest.fixture(scope="module")
def short(quick_runs):
    def change(data):
        economy = data["autochess"]["economy"]
        economy["run"] |= {"lives": 2, "wins_needed": 3, "last_day": 3, "relic_days": []}
        # Its bots field fewer pieces than a player, whose team must not be cut down to that.
        economy["difficulties"]["easy"]["days_percent"] = 50

    return edited(quick_runs, change)


def test_a_friend_meets_each_days_team_and_challenges_back(short):
    home, away = Site(short), Site(short)
    ticket = home.ask("/api/v1/autochess/runs", {"difficulty": "easy", "seed": 5})
    first = home.of_run(ticket)
    assert first["challenger"] is None
    assert home.code(ticket)["error"]["code"] == "run_unfinished"
    _, last = home.play(ticket, ("buy", "fight"))
    made, days = home.code(ticket, "Ann"), home.of_run(ticket, "/replay")["days"]
    assert not made["outdated"]

    sent = {"message": f"try this: {made['code']}!"}
    card = away.ask(f"{CHALLENGES}/read", sent)["challenger"]
    assert (card["name"], card["wins"]) == ("Ann", last["wins"])
    assert away.ask("/api/v1/saves") == []
    taken = away.ask(CHALLENGES, sent)
    opening = away.of_run(taken)
    assert opening["offers"] == first["offers"]
    assert opening["challenger"] == {"name": "Ann", "days": len(days)}
    assert away.ask("/api/v1/saves")[0]["about"]["en"].startswith("Against Ann · Easy")
    _, ending = away.play(taken, ("buy", "fight"))

    replay = away.of_run(taken, "/replay")
    met = [day["right"] for day in replay["days"]]
    assert met == [day["left"] for day in days][: len(met)]
    assert len(met[1]["members"]) > len(days[1]["right"]["members"])
    assert first_difference(read_replay(json.dumps(replay).encode())) is None
    both = away.of_run(taken, under=CHALLENGES)
    assert (both["theirs"], both["code"]) == (card, made["code"])
    assert [day["result"] for day in both["mine"]["days"]] == ending["results"]
    back = home.ask(f"{CHALLENGES}/read", {"message": away.code(taken, "Bo")["code"]})
    assert back["challenger"] == both["mine"] | {"name": "Bo"}


def test_new_wording_opens_a_challenge_and_new_numbers_do_not(short):
    def reword(data):
        data["autochess"]["pieces"]["chick"] |= {"name": "Peep", "icon": "🐣"}
        data["forest"]["items"]["dagger"]["icon"] = "🔪"

    def retune(data):
        data["autochess"]["pieces"]["chick"]["max_hp"] += 1

    site = Site(short)
    ticket = site.ask("/api/v1/autochess/runs", {"difficulty": "easy", "seed": 5})
    site.play(ticket, ("fight", "buy"))
    sent = {"message": site.code(ticket)["code"]}
    assert "token" in Site(edited(short, reword)).ask(CHALLENGES, sent)
    site.content = edited(short, retune)
    assert site.ask(CHALLENGES, sent)["error"]["code"] == "needs_other_content"
    assert site.code(ticket)["outdated"]


def test_bots_come_after_the_challengers_last_day(short):
    alone = start_run(short.autochess, 5, "easy")
    play_out(alone, "blind")
    nobody = Lineup((), ())
    run = start_run(
        short.autochess, 5, "easy", True, PlayedRun("", "lost", (PlayedDay(nobody, "lost"),))
    )
    play_out(run, "blind")
    assert [bout.opponent for bout in run.bouts[:2]] == [nobody, alone.bouts[1].opponent]
    assert run.fork().challenger == run.challenger


def test_a_run_makes_no_challenge_once_its_game_is_left_out(short):
    site = Site(short)
    ticket = site.ask("/api/v1/autochess/runs", {"difficulty": "easy", "seed": "1"})
    site.play(ticket, ("buy", "fight"))
    site.content = Content.from_data({"autochess": {}, "forest": short.data["forest"]})
    assert site.code(ticket)["error"]["code"] == "game_left_out"
