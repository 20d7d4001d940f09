import json
import os
import socket
import subprocess
import sys
import sysconfig
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from turnwright.lab.batch import cluster
from turnwright.lab.batch.job import OtherVersion, make_job, play_afar
from turnwright.lab.batch.simulate import simulate

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
ONE_THREAD = ["--no-nanny", "--nthreads", "1"]
GAMBLER = """
import random

class Gambler:
    def propose(self, view):
        return random.choice(view.legal)
"""


def address_in(card, scheduler):
    while not (card.exists() and card.read_text().endswith("}")):
        assert scheduler.poll() is None
        time.sleep(0.05)
    return json.loads(card.read_text())["address"]


@pytest.fixture
def start(tmp_path):
    """Starts a process of Dask's, in a folder without the pack."""
    started = []

    def start_one(role, *options):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *options]
        started.append(subprocess.Popen(command, cwd=tmp_path))
        return started[-1]

    yield start_one
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def dask(start):
    """Two workers, each a process. Their scheduler is in this one."""
    from distributed import LocalCluster

    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, **loopback) as local:
        workers = [start("worker", local.scheduler_address, *ONE_THREAD) for _ in range(2)]
        local.wait_for_workers(2, timeout=60)
        yield SimpleNamespace(address=local.scheduler_address, workers=workers)


def test_a_cluster_is_sent_the_pack_and_the_bots_and_outlives_a_worker(
    dask, tmp_path, monkeypatch, content
):
    home = tmp_path / "home"
    (home / "pack" / "autochess").mkdir(parents=True)
    changes = {piece: {"max_hp": 3} for piece in content.data["autochess"]["pieces"]}
    (home / "pack" / "autochess" / "pieces.yaml").write_text(json.dumps(changes))
    monkeypatch.chdir(home)
    pack = (home / "pack").relative_to(home)

    def kill_one(done):
        dask.workers[0].kill()

    there = simulate("autochess", 40, 5, pack=pack, scheduler=dask.address, on_progress=kill_one)
    assert dask.workers[0].wait(5) != 0
    assert replace(simulate("autochess", 40, 5, pack=pack), seconds=there.seconds) == there
    assert simulate("autochess", 40, 5).digest != there.digest

    (home / "mine.py").write_text(GAMBLER)
    bots = ["mine.py", "random"]
    there = simulate("forest", 3, 5, bots=bots, scheduler=dask.address)
    assert replace(simulate("forest", 3, 5, bots=bots), seconds=there.seconds) == there

    (home / "slow.py").write_text("class Slow:\n def propose(self, view):\n  while True: pass")
    there = simulate("autochess", 1, 5, bots=["slow.py"], bot_timeout=0.1, scheduler=dask.address)
    assert (there.outcomes["forfeit"], there.bots[0].examples[0].fault.kind) == (1, "timeout")

    monkeypatch.setattr(cluster, "_check_scheduler", lambda *_: None)
    newer = replace(make_job("forest", 5), version="99.0")
    with pytest.raises(OtherVersion, match=r"99\.0"), cluster.join_cluster(newer, dask.address):
        pass
    with pytest.raises(OtherVersion, match=r"99\.0"):
        play_afar(newer, range(1))

    monkeypatch.setattr(cluster, "WORKERLESS_SECONDS", 0.2)
    dask.workers[1].kill()
    with pytest.raises(cluster.NoWorkers):
        simulate("autochess", 1, 5, scheduler=dask.address)


def test_a_batch_that_loses_its_scheduler_can_be_finished_here(start, tmp_path, monkeypatch):
    out, card = tmp_path / "rows.csv", tmp_path / "scheduler.json"
    scheduler = start("scheduler", "--port", "0", "--scheduler-file", card)
    start("worker", "--scheduler-file", card, *ONE_THREAD)
    address = address_in(card, scheduler)
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 2)

    def kill(done):
        scheduler.kill()

    with pytest.raises(cluster.SchedulerUnreachable):
        simulate("autochess", 30, 5, scheduler=address, out=out, on_progress=kill)
    assert out.read_text().count("\n") > 1
    resumed = simulate("autochess", 30, 5, out=out, resume=True)
    assert resumed.digest == simulate("autochess", 30, 5).digest


def test_a_scheduler_without_our_turnwright_is_named(tmp_path):
    """Its packages are ours, less Turnwright."""
    packages, card = tmp_path / "packages", tmp_path / "scheduler.json"
    packages.mkdir()
    for each in Path(sysconfig.get_path("purelib")).iterdir():
        if "turnwright" not in each.name:
            (packages / each.name).symlink_to(each)
    command = [sys.executable, "-S", "-m", "distributed.cli.dask_scheduler", *LOOPBACK]
    with subprocess.Popen(
        [*command, "--port", "0", "--scheduler-file", card],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(packages)},
    ) as scheduler:
        try:
            address = address_in(card, scheduler)
            with pytest.raises(cluster.SchedulerUnfit, match="cannot import Turnwright"):
                simulate("autochess", 1, 5, scheduler=address)
            (facts := packages / "turnwright-9.9.dist-info").mkdir()
            (facts / "METADATA").write_text("Name: turnwright\nVersion: 9.9\n")
            with pytest.raises(cluster.SchedulerUnfit, match=r"has Turnwright 9\.9"):
                simulate("autochess", 1, 5, scheduler=address)
        finally:
            scheduler.kill()


def test_an_unreachable_scheduler_is_named_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(cluster.SchedulerUnreachable, match=address):
            simulate("autochess", 1, 5, scheduler=address, out=tmp_path / "rows.csv")
    assert not list(tmp_path.iterdir())


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(cluster.ClusterExtraMissing, match="cluster"):
        simulate("autochess", 1, 5, scheduler="never used")
