"""The Python that a site holds, and what publishing works out for it."""

import gzip
import json
import re
import shutil
import subprocess
import sys

import pytest

from turnwright.packs.autochess.appraisals import practice_digest
from turnwright.packs.content import Content
from turnwright.publish import bytecode
from turnwright.publish.baking import baked_modules, fixed_answers
from turnwright.publish.browser.bundles import bundled, unbundled
from turnwright.publish.runtime.folder import CACHE_SETTING
from turnwright.publish.unused_modules import is_unused

SOURCE = bundled({"a/b.py": b"ANSWER = 6 * 7\n", "a/c.so": b"\n\0", "a/empty.py": b""})


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_SETTING, str(tmp_path))
    return tmp_path


def test_the_site_is_under_ten_megabytes_as_it_lies(published):
    assert sum(path.stat().st_size for path in published.rglob("*") if path.is_file()) < 10**7


def test_a_site_has_bytecode_where_there_is_node(published):
    if shutil.which("node") is None:
        pytest.skip("needs Node")
    bundles = [next(published.rglob(f"{name}*.bin")) for name in ("code", "libraries")]
    paths = [path for file in bundles for path in unbundled(gzip.decompress(file.read_bytes()))]
    sources = [path for path in paths if path.endswith(".py")]
    assert sources == ["turnwright/packs/autochess/shipped_appraisals.py"]
    assert {"json/__init__.pyc", "pydantic/main.pyc", "turnwright/play/entry.pyc"} <= {*paths}
    ours = unbundled(gzip.decompress(bundles[0].read_bytes()))
    assert b"def __init__(self,en,zh)" in ours["turnwright/publish/browser/generated.bin"]


def test_no_played_module_needs_one_that_is_left_out():
    script = """
import sys
before = set(sys.modules)
import turnwright.publish.browser.engine, turnwright.publish.browser.ahead
import turnwright.publish.browser.answers, turnwright.publish.browser.aside
import turnwright.publish.browser.generated
import turnwright.packs.autochess, turnwright.packs.forest
from turnwright.play.directory import all_routes
all_routes()
print(*set(sys.modules) - before)"""
    names = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    # Before 3.13, importlib.metadata imports all of email. importlib's core is built in.
    names = [name for name in names if not re.match("email|importlib._bootstrap", name)]
    paths = [f"{name.replace('.', '/')}.py" for name in names]
    assert "turnwright/play/replays.py" in paths
    assert [path for path in paths if is_unused(path)] == []


def test_a_python_of_the_same_version_compiles_once(own_cache, monkeypatch):
    monkeypatch.setattr(bytecode, "_shares_bytecode", lambda: True)
    [made] = bytecode.as_bytecode([SOURCE], own_cache)
    files = unbundled(made)
    assert list(files) == ["a/b.pyc", "a/c.so", "a/empty.pyc"]
    assert files["a/c.so"] == b"\n\0"
    (own_cache / "b.pyc").write_bytes(files["a/b.pyc"])
    command = [sys.executable, "-c", "import b; print(b.ANSWER)"]
    assert subprocess.check_output(command, cwd=own_cache, text=True) == "42\n"

    monkeypatch.setattr(bytecode, "_compiled", lambda *_: [])
    assert bytecode.as_bytecode([SOURCE], own_cache) == [made]
    [kept] = own_cache.rglob("bytecode/*")
    kept.write_bytes(kept.read_bytes()[:-1])
    assert bytecode.as_bytecode([SOURCE], own_cache) == [SOURCE]


@pytest.mark.parametrize("node", [None, sys.executable], ids=["missing", "failing"])
def test_with_no_compiler_the_sources_go_as_they_are(own_cache, monkeypatch, node):
    monkeypatch.setattr(bytecode, "_shares_bytecode", lambda: False)
    monkeypatch.setattr(shutil, "which", lambda _: node)
    assert bytecode.as_bytecode([SOURCE], own_cache) == [SOURCE]


def test_a_pack_gets_its_own_appraisals(content, monkeypatch):
    monkeypatch.setattr("turnwright.autochess.bots.appraisal._SAMPLES", 1)
    data = content.data["autochess"]
    piece = content.autochess.recruits()[0].id
    pieces = {key: {**each, "tier": int(key == piece)} for key, each in data["pieces"].items()}
    behaviors = {
        key: {name: value for name, value in each.items() if name != "tier"}
        for key, each in data["behaviors"].items()
    }
    pack = Content.from_data({"autochess": data | {"pieces": pieces, "behaviors": behaviors}})
    [source] = baked_modules(pack).values()
    exec(source, module := {})
    as_shipped = json.loads(json.dumps(pack.data["autochess"]))
    assert module["DIGEST"] == practice_digest(pack.autochess, as_shipped)
    assert module["POINTS"] == pack.autochess.appraisals != {}


def test_only_the_games_that_a_site_has_get_fixed_answers(content):
    forest = Content.from_data({"forest": content.data["forest"]})
    assert baked_modules(forest) == {}
    [(path, body)] = fixed_answers(forest).items()
    assert path == "/api/v1/forest/rulesets"
    assert {card["id"] for card in json.loads(body)} == {*content.forest.rulesets}
