"""Two `serve` processes on one pack."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import httpx

from turnwright.packs.content import load_autochess
from turnwright.packs.history_file import read_steps

SAVES_EACH = 4


def test_saves_of_different_pieces_at_once_are_all_kept(tmp_path):
    pack = tmp_path / "pack"
    pack.mkdir()
    (pack / "pack.yaml").write_text("format: 1\n")

    def save_pieces(name, server):
        address = re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
        together.wait(90)
        for number in range(SAVES_EACH):
            place = {"game": "autochess", "section": "pieces", "id": f"{name}_{number}"}
            entry = {"max_hp": 30, "actives": ["claw", "approach"]}
            body = {"changes": [{**place, "base": None, "entry": entry}]}
            url = f"{address}internal/workbench/save"
            client.post(url, json=body).raise_for_status()

    names, servers, together = ("first", "second"), [], Barrier(2)
    with ThreadPoolExecutor() as threads, ExitStack() as leaving:
        client = leaving.enter_context(httpx.Client(trust_env=False, timeout=90))
        for name in names:
            command = [sys.executable, "-m", "turnwright", "serve", "--port=0", "--no-browser"]
            command += [f"--data={tmp_path / name}", f"--pack={pack}"]
            servers.append(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
            leaving.enter_context(servers[-1])
            leaving.callback(servers[-1].kill)
        list(threads.map(save_pieces, names, servers))
    saved = {f"{name}_{number}" for name in names for number in range(SAVES_EACH)}
    assert saved <= load_autochess(pack).pieces.keys()
    assert {step.revisions[0].id for step in read_steps(pack)} == saved
