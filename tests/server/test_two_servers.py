"""Two servers on one pack: a `serve` process, and one in this process."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx
from fastapi.testclient import TestClient

from turnwright.packs.content import load_autochess
from turnwright.packs.history_file import read_steps
from turnwright.server import create_app

SAVES_EACH = 4


def test_saves_of_different_pieces_at_once_are_all_kept(content, tmp_path):
    pack = tmp_path / "pack"
    pack.mkdir()
    (pack / "pack.yaml").write_text("format: 1\n")

    def save_pieces(name, client):
        client.get("/internal/workbench").raise_for_status()  # so that neither starts late
        together.wait(90)
        for number in range(SAVES_EACH):
            place = {"game": "autochess", "section": "pieces", "id": f"{name}_{number}"}
            entry = {"max_hp": 30, "actives": ["claw", "approach"]}
            body = {"changes": [{**place, "base": None, "entry": entry}]}
            client.post("/internal/workbench/save", json=body).raise_for_status()

    names, together = ("first", "second"), Barrier(2)
    command = [sys.executable, "-m", "turnwright", "serve", "--port=0", "--no-browser"]
    command += [f"--data={tmp_path / 'there'}", f"--pack={pack}"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
            with (
                TestClient(create_app(content, tmp_path / "here", pack=pack), address) as here,
                httpx.Client(base_url=address, trust_env=False, timeout=90) as there,
                ThreadPoolExecutor() as threads,
            ):
                list(threads.map(save_pieces, names, (here, there)))
        finally:
            server.kill()
    saved = {f"{name}_{number}" for name in names for number in range(SAVES_EACH)}
    assert saved <= load_autochess(pack).pieces.keys()
    assert {step.revisions[0].id for step in read_steps(pack)} == saved
