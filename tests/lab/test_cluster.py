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
from turnwright.lab.batch.job import OtherVersion, make_job
from turnwright.lab.batch.simulate import simulate

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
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
def dask(tmp_path, request):
    """A scheduler and its workers, each a process, in a folder without the pack."""
    from distributed import Client

    started, card, workers = [], tmp_path / "scheduler.json", request.param

    def start(role, *options):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *options]
        started.append(subprocess.Popen([*command, "--scheduler-file", card], cwd=tmp_path))

    try:
        start("scheduler", "--port", "0")
        for _ in range(workers):
            start("worker", "--no-nanny", "--nthreads", "1")
        address = address_in(card, started[0])
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(workers, timeout=60)
        yield SimpleNamespace(address=address, scheduler=started[0], workers=started[1:])
    finally:
        for process in started:
            process.kill()
            process.wait()


@pytest.mark.parametrize("dask", [2], indirect=True)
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

    there = simulate("autochess", 150, 5, pack=pack, scheduler=dask.address, on_progress=kill_one)
    assert dask.workers[0].wait(5) != 0
    assert replace(simulate("autochess", 150, 5, pack=pack), seconds=there.seconds) == there
    assert simulate("autochess", 150, 5).digest != there.digest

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

    monkeypatch.setattr(cluster, "WORKERLESS_SECONDS", 0.2)
    dask.workers[1].kill()
    with pytest.raises(cluster.NoWorkers):
        simulate("autochess", 1, 5, scheduler=dask.address)


@pytest.mark.parametrize("dask", [1], indirect=True)
def test_a_batch_that_loses_its_scheduler_can_be_finished_here(dask, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 2)
    out = tmp_path / "rows.csv"

    def kill(done):
        dask.scheduler.kill()

    with pytest.raises(cluster.SchedulerUnreachable):
        simulate("autochess", 200, 5, scheduler=dask.address, out=out, on_progress=kill)
    assert out.read_text().count("\n") > 1
    resumed = simulate("autochess", 200, 5, out=out, resume=True)
    assert resumed.digest == simulate("autochess", 200, 5).digest


@pytest.mark.parametrize(
    ("version", "said"),
    [(None, "cannot import Turnwright"), ("9.9", "has Turnwright 9.9")],
)
def test_a_scheduler_without_our_turnwright_is_named(version, said, tmp_path):
    """Its packages are ours, less Turnwright."""
    packages, card = tmp_path / "packages", tmp_path / "scheduler.json"
    packages.mkdir()
    for each in Path(sysconfig.get_path("purelib")).iterdir():
        if "turnwright" not in each.name:
            (packages / each.name).symlink_to(each)
    if version:
        (facts := packages / f"turnwright-{version}.dist-info").mkdir()
        (facts / "METADATA").write_text(f"Name: turnwright\nVersion: {version}\n")
    command = [sys.executable, "-S", "-m", "distributed.cli.dask_scheduler", *LOOPBACK]
    with subprocess.Popen(
        [*command, "--port", "0", "--scheduler-file", card],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(packages)},
    ) as scheduler:
        try:
            with pytest.raises(cluster.SchedulerUnfit, match=said):
                simulate("autochess", 1, 5, scheduler=address_in(card, scheduler))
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
