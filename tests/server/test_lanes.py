"""Who waits for whom, with jobs that are slow until they are let go."""

from contextlib import asynccontextmanager
from threading import Event

import anyio
import httpx
import pytest
from fastapi.testclient import TestClient

from tests.small_content import frail
from tests.store.playing import FIGHT, ROUTES, Player
from turnwright.play.elsewhere import as_json
from turnwright.play.forest import table
from turnwright.server import create_app, lanes, limits, turns

CHESS = "/api/v1/autochess"


class Site:
    def __init__(self, content, folder):
        self.app = create_app(content, folder, elsewhere=self._run)
        self.slow, self.begun, self.statuses = None, 0, []
        self._go = Event()

    def _run(self, job, *args):
        if (args[0] if job is as_json else job).__name__ == self.slow:
            self.begun += 1
            assert self._go.wait(60)
        return job(*args)

    async def post(self, path, body, token="", address="127.0.0.1"):
        transport = httpx.ASGITransport(self.app, client=(address, 1))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return await client.post(path, json=body, headers={"Authorization": f"Bearer {token}"})

    async def a_fight(self):
        ticket = (await self.post(ROUTES["run"], {"seed": 1})).json()
        path = f"{ROUTES['run']}/{ticket['id']}/commands"
        return path, {"version": 0, "command": FIGHT}, ticket["token"]

    async def a_last_command(self):
        """Of a turn, after which the bots play."""
        ticket = (await self.post(ROUTES["forest"], {"seed": 5})).json()
        path, token = f"{ROUTES['forest']}/{ticket['id']}/commands", ticket["token"]
        view = await self.post(path, {"version": 0, "command": {"do": "start_movement"}}, token)
        return path, {"version": 1, "command": view.json()["legal"][0]}, token

    async def a_battle(self):
        teams = (await self.post(f"{CHESS}/random-teams", {"seed": 1})).json()
        sides = {side: {"units": team["units"][:1]} for side, team in teams.items()}
        return f"{CHESS}/battles", {**sides, "seed": 1}

    @asynccontextmanager
    async def held_up(self, job, requests, working):
        """Entered when `working` of the requests are in that job. Later ones are not slow."""

        async def ask(*request):
            self.statuses.append((await self.post(*request)).status_code)

        self.slow = job
        async with anyio.create_task_group() as tasks:
            for request in requests:
                tasks.start_soon(ask, *request)
            try:
                with anyio.fail_after(50):
                    while self.begun < working:
                        await anyio.sleep(0.01)
                    await anyio.wait_all_tasks_blocked()
                    assert self.begun == working
                    self.slow = None
                    yield
            finally:
                self._go.set()


@pytest.fixture(scope="module")
def brief(quick_runs):
    """The tests say which jobs are slow, so the rest may as well be quick."""
    return frail(quick_runs)


@pytest.fixture
def site(brief, tmp_path):
    return Site(brief, tmp_path)


def test_a_flood_of_slow_battles_holds_up_nothing_but_itself(site, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WAITING", 45)  # more than there are threads
    fitting = lanes.ON_ONE_ROUTE + limits.MAX_WAITING

    async def play():
        path, setup = await site.a_battle()
        async with site.held_up(
            "battle_record", [(path, setup)] * (fitting + 1), lanes.ON_ONE_ROUTE
        ):
            others = [
                await site.post(path, setup, address="127.0.0.2"),
                await site.post(path, setup, token="another game's"),
                await site.post(f"{CHESS}/previews", {"setup": setup, "beat": 0, "piece": 0}),
                await site.post(*await site.a_fight()),
                await site.post(ROUTES["forest"], {}),
            ]
            assert [answer.status_code for answer in others] == [200] * 5
            assert site.statuses == [429]

    anyio.run(play)
    assert site.statuses.count(200) == fitting


def test_a_fight_passes_everyones_long_work(site):
    async def play():
        battle = await site.a_battle()
        crowd = [(*battle, str(player)) for player in range(lanes.OF_LONG_WORK + 2)]
        async with site.held_up("battle_record", crowd, lanes.OF_LONG_WORK):
            assert (await site.post(*await site.a_fight())).json()["day"] == 2

    anyio.run(play)


def test_a_slow_fight_sent_again_and_again_holds_up_no_other_run(site):
    async def play():
        async with site.held_up("fight", [await site.a_fight()] * 45, 1):
            assert (await site.post(*await site.a_fight())).json()["day"] == 2

    anyio.run(play)
    assert site.statuses == [200] * 45


def test_bots_that_play_long_hold_up_no_other_match(site, monkeypatch):
    monkeypatch.setattr(table, "BOT_COMMANDS_HERE", 0)
    monkeypatch.setattr(turns, "_SLOW_SECONDS", 0.01)

    async def play():
        requests = [await site.a_last_command() for _ in range(3)] * 5
        async with site.held_up("play_bots", requests, 3):
            assert (await site.post(*await site.a_last_command())).status_code == 200

    anyio.run(play)
    assert sorted(site.statuses) == [200] * 3 + [409] * 12


def test_all_that_plays_a_game_again_is_a_job(brief, tmp_path):
    jobs = []

    def noting(job, *args):
        jobs.append((args[0] if job is as_json else job).__name__)
        return b"{}" if job is as_json else job(*args)

    server = TestClient(create_app(brief, tmp_path, elsewhere=noting), base_url="http://localhost")
    match, run = Player.start(server, "forest", bots=1), Player.start(server, "run")
    match.play(5000, hurry=True)
    run.send(run.view(), FIGHT)
    for player, path in [
        (match, "/record"),
        (match, "/replay"),
        (run, "/battles/1"),
        (run, "/replay"),
    ]:
        player.ask(path)
    run.ask("/battles/1/previews", {"beat": 0, "piece": 0})
    teams = server.post(f"{CHESS}/random-teams", json={"seed": 1}).json()
    server.post(f"{CHESS}/battles/replay", json={**teams, "seed": 1})
    server.post("/api/v1/replays/read", content=b"{}")
    server.post("/internal/workbench/scenarios", json={"title": "A", "setup": {**teams, "seed": 1}})
    assert jobs == [
        *("first_day", "fight", "match_record", "match_replay", "battle_record", "run_replay"),
        *("preview", "battle_replay", "read_replay", "scenario_text"),
    ]


def test_work_for_a_client_that_has_left_is_not_begun(site):
    messages = [{"type": "http.disconnect"}, {"type": "http.request", "body": b"{}"}]
    headers = [(b"host", b"localhost")]
    scope = {"type": "http", "method": "POST", "path": f"{CHESS}/odds", "headers": headers}
    sent = []

    async def receive():
        return messages.pop()

    async def send(message):
        sent.append(message)

    anyio.run(site.app, {**scope, "query_string": b""}, receive, send)
    assert sent == messages == []
