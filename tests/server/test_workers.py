"""With real processes."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from fastapi.testclient import TestClient

from tests.server.stand_in_jobs import hold, holder_in
from tests.store.playing import FIGHT, Player, server_on
from turnwright.autochess.bots import runs
from turnwright.autochess.run.command_data import command_from_data
from turnwright.play.autochess.run_views import run_view
from turnwright.play.forest import table
from turnwright.server import create_app, workers
from turnwright.server.worker import WorkerLost
from turnwright.server.workers import ServerStopping, Workers

CHESS = "/api/v1/autochess"


@pytest.fixture(scope="module")
def elsewhere():
    with closing(Workers()) as pool:
        yield pool


@contextmanager
def two_sites(content, folder, elsewhere):
    """One that uses the workers, and one that does everything itself, on the same saves."""
    app = create_app(content, folder, elsewhere=elsewhere)
    with TestClient(app, base_url="http://127.0.0.1") as far, server_on(content, folder) as near:
        yield far, near


@pytest.fixture(scope="module")
def sites(quick_runs, tmp_path_factory, elsewhere):
    with two_sites(quick_runs, tmp_path_factory.mktemp("data"), elsewhere) as both:
        yield both


def alike(answers, status=200):
    far, near = answers
    assert (far.status_code, far.content) == (status, near.content)
    return far


def test_battles_and_their_errors_come_out_the_same(sites):
    teams = sites[0].post(f"{CHESS}/random-teams", json={"seed": 3}).json()
    setup = {**teams, "seed": 4}
    for route, body, status in [
        ("odds", teams, 200),
        ("battles", setup, 200),
        ("battles/replay", setup, 200),
        ("previews", {"setup": setup, "beat": 2, "piece": 1}, 200),
        ("previews", {"setup": setup, "beat": 4000, "piece": 1}, 409),
        ("runs", {"difficulty": "none"}, 422),
    ]:
        alike([site.post(f"{CHESS}/{route}", json=body) for site in sites], status)


def test_a_match_comes_out_the_same_when_its_bots_finish_in_a_job(sites, monkeypatch):
    def played(site):
        player = Player.start(site, "forest", bots=2, seed=1)  # a short life
        first = player.play(4)
        player = player.at(sites[1])
        player.play(5000, hurry=True)
        return first, player.view(), player.ask("/replay").raise_for_status().content

    usual = played(sites[1])
    monkeypatch.setattr(table, "BOT_COMMANDS_HERE", 1)
    assert played(sites[0]) == usual


def test_a_turn_whose_job_is_lost_changes_nothing(content, tmp_path, monkeypatch):
    def lose(*_):
        raise WorkerLost

    monkeypatch.setattr(table, "BOT_COMMANDS_HERE", 0)
    site = TestClient(create_app(content, tmp_path, elsewhere=lose), base_url="http://127.0.0.1")
    player = Player.start(site, "forest")
    before = player.send(player.view(), {"do": "start_movement"}).json()
    assert player.send(before, before["legal"][0]).status_code == 503
    assert player.view() == before


def test_a_scenario_is_written_by_a_worker(sites):
    teams = sites[0].post(f"{CHESS}/random-teams", json={"seed": 3}).json()
    body = {"title": "A", "setup": {**teams, "seed": 4}}
    answers = [site.post("/internal/workbench/scenarios", json=body) for site in sites]
    far, near = (Path(answer.json()["file"]).read_bytes() for answer in answers)
    assert far == near


@pytest.mark.parametrize(
    ("kind", "options", "path"),
    [("run", {}, "/battles/1"), ("forest", {"bots": 1}, "/record")],
    ids=["run", "forest"],
)
def test_a_game_and_its_replay_come_out_the_same(sites, kind, options, path):
    first = Player.start(sites[0], kind, **options)
    players = [first, first.at(sites[1])]
    alike([player.ask("/replay") for player in players], 409)
    assert first.play(5000, hurry=True)["over"]
    alike([player.ask(path) for player in players])
    raw = alike([player.ask("/replay") for player in players]).content
    for body, status in [(raw, 200), (raw[:-9], 422)]:
        alike([site.post("/api/v1/replays/read", content=body) for site in sites], status)


def test_a_run_goes_as_by_the_rules_alone_and_is_saved_whole(content, tmp_path, elsewhere):
    with two_sites(content, tmp_path, elsewhere) as (far, near):
        player, run = Player.start(far, "run"), runs.start_run(content.autochess, 5)
        for command in ({"do": "buy", "offer": 0}, FIGHT, {"do": "reroll"}, FIGHT):
            view = player.send(player.view(), command).json()
            expected = run_view(run, view["version"], run.apply(command_from_data(command)))
            assert view == player.at(near).view() == json.loads(expected.body)


def test_a_job_passes_a_slow_one_and_outlives_its_death(elsewhere, tmp_path):
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(elsewhere, hold, tmp_path)
        holder = holder_in(tmp_path)
        try:
            assert elsewhere(os.getpid) not in (holder, os.getpid())
        finally:
            psutil.Process(holder).kill()
        assert isinstance(slow.exception(60), WorkerLost)
    assert elsewhere(abs, -3) == 3


def test_neither_printing_nor_a_bug_costs_the_process(elsewhere):
    before = elsewhere(os.getpid)
    assert elsewhere(print, "noise", flush=True) is None
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        elsewhere(divmod, 1, 0)
    assert elsewhere(os.getpid) == before


def test_a_fight_whose_worker_dies_changes_nothing(content, tmp_path, elsewhere):
    def dying_in_a_fight(job, *args):
        return elsewhere(os._exit, 1) if job.__name__ == "fight" else job(*args)

    app = create_app(content, tmp_path, elsewhere=dying_in_a_fight)
    player = Player.start(TestClient(app, base_url="http://127.0.0.1"), "run")
    view = player.view()
    lost = player.send(view, FIGHT)
    assert (lost.status_code, lost.json()["error"]["code"]) == (503, "worker_lost")
    assert player.view() == view
    assert player.at(server_on(content, tmp_path)).send(view, FIGHT).json()["day"] == 2


@pytest.mark.parametrize("script", [None, "pass"], ids=["missing", "ends at once"])
def test_a_process_that_cannot_start_is_an_error(monkeypatch, tmp_path, script):
    command = [sys.executable, "-c", script] if script else [tmp_path / "none"]
    start = subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda _, **options: start(command, **options))
    with closing(Workers()) as pool, pytest.raises(WorkerLost):
        pool(abs, -3)


def test_a_stop_ends_the_jobs_and_their_processes(tmp_path):
    with ThreadPoolExecutor() as threads:
        with closing(Workers()) as pool:
            slow = threads.submit(pool, hold, tmp_path)
            holder = holder_in(tmp_path)
        assert isinstance(slow.exception(60), ServerStopping)
    assert not psutil.pid_exists(holder)
    with pytest.raises(ServerStopping):
        pool(abs, -3)


def test_a_needless_process_is_ended(monkeypatch):
    monkeypatch.setattr(workers, "SPARE_WORKERS", 0)
    monkeypatch.setattr(workers, "SECONDS_BETWEEN_CUTS", 0.3)
    with closing(Workers()) as pool:
        assert ends(pool(os.getpid))


def test_a_busy_worker_ends_with_a_server_that_is_killed(tmp_path):
    script = (
        "import pathlib, sys; from tests.server.stand_in_jobs import hold;"
        "from turnwright.server.workers import Workers; Workers()(hold, pathlib.Path(sys.argv[1]))"
    )
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], cwd=root) as server:
        try:
            holder = holder_in(tmp_path)
        finally:
            server.kill()
    assert ends(holder)


def ends(pid):
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        for _ in range(600):
            # An orphan stays a zombie where nothing collects it, as in a container.
            if process.status() == psutil.STATUS_ZOMBIE:
                break
            with suppress(psutil.TimeoutExpired):
                process.wait(0.1)
        else:
            return False
    return True
