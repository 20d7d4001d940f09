"""Run as a program: plays through `Play` with no web framework, no thread and no folder."""

import _thread
import json
import random
import sys
import threading

MISSING = ("fastapi", "starlette", "uvicorn", "anyio", "polars", "plotly", "openpyxl", "numpy")
MISSING += tuple(f"turnwright.{name}" for name in ("server", "lab", "api", "cli", "scenarios"))


def take_away_the_server():
    def refuse(*_):
        raise RuntimeError("can't start new thread")

    threading.Thread.start = _thread.start_new_thread = refuse
    sys.modules.update(dict.fromkeys(MISSING))


def main():
    from turnwright.packs.content import load_content
    from turnwright.play.entry import Play
    from turnwright.play.messages import Request
    from turnwright.publish.browser.storage import BrowserStorage

    content, storage, rng = load_content(), BrowserStorage(), random.Random(1)
    play = Play(lambda: content, storage)

    def ask(path, body=None, token=None, method=None):
        sent = b"" if body is None else json.dumps(body).encode()
        method = method or ("POST" if sent else "GET")
        answer = play.answer(Request(method, f"/api/v1{path}", token=token, body=sent))
        assert answer.status == 200, (path, answer)
        return json.loads(answer.body)

    def choose(legal):
        wanted = [command for command in legal if command["do"] == "fight"]
        return rng.choice(wanted if wanted and rng.random() < 0.3 else legal)

    told = {}
    orders = {"/forest/matches": {"bots": 1}, "/autochess/runs": {"difficulty": "easy"}}
    for games, order in orders.items():
        ticket = ask(games, {**order, "seed": 1})
        game, token = f"{games}/{ticket['id']}", ticket["token"]
        view = ask(game, token=token)
        while not view["over"]:
            choice = {"version": view["version"], "command": choose(view["legal"])}
            view = ask(f"{game}/commands", choice, token)
            if view["version"] == 3:
                play = Play(lambda: content, storage)  # as when a page is opened again
                assert ask(game, token=token) == view
        replay = ask(f"{game}/replay", token=token)
        told[games] = {"commands": view["version"], "read": ask("/replays/read", replay) == replay}

    teams = ask("/autochess/random-teams", {"seed": 1})
    code = ask("/autochess/teams/encode", {"team": teams["left"]})
    told["units"] = len(ask("/autochess/teams/decode", code)["units"])
    told["battle"] = ask("/autochess/battles", {**teams, "seed": 1})["format"]
    ask(f"/saves/run/{ticket['id']}", method="DELETE")
    told["saves"] = [[save["kind"], save["over"]] for save in ask("/saves")]
    print(json.dumps(told))


if __name__ == "__main__":
    take_away_the_server()
    main()
