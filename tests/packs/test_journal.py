"""Saves that are killed, crowded or out of room."""

import errno
import os
import shutil
import threading
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from tests.packs.killing import export, forked, killer
from turnwright.packs import layers, pack_folder, pack_lock, whole_files
from turnwright.packs.content import load_content, load_forest
from turnwright.packs.faults import ContentError
from turnwright.packs.history_file import HISTORY_FILE, Step, put_step
from turnwright.packs.journal import JOURNAL
from turnwright.packs.migration import migrate
from turnwright.packs.pack_folder import locked, replace_files, settle
from turnwright.packs.pack_lock import LOCK_FILE, CannotWritePack, PackBusy
from turnwright.packs.starter import start_pack, write_schemas
from turnwright.packs.writing import PackWriter
from turnwright.server.live import LiveContent

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")

TERMS, ITEMS = Path("autochess/terms.yaml"), Path("forest/items.yaml")
OLD = {
    TERMS: b"luck: {name: Old}\n",
    ITEMS: b"dagger: {weapon: {hit: 40}}\n",
    Path("forest/maps.yaml"): b"# None yet\n",
}
SAVE = {
    TERMS: b"luck: {name: New}\n",
    Path("scenarios/new/a.yaml"): b"# New\n",
    Path("forest/maps.yaml"): None,
    ITEMS: b"dagger: {weapon: {hit: 41}}\n",
}
NEW = {file: raw for file, raw in SAVE.items() if raw}


def held(folder):
    found = [path for path in folder.rglob("*") if path.is_file() and path.name != LOCK_FILE]
    return {path.relative_to(folder): path.read_bytes() for path in found}


def old_pack(folder):
    replace_files(folder, OLD)
    return folder


@pytest.fixture
def pack(tmp_path):
    return old_pack(tmp_path / "pack")


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr(whole_files, "sync", lambda _: None)


@pytest.fixture(scope="module")
def killed():
    with killer() as kill:
        yield kill


@pytest.fixture
def half_saved(killed):
    def cut_short(pack, renames=2):
        """The plan takes the first rename, and the terms the second."""
        assert killed(partial(replace_files, pack, SAVE), renames, {"os.rename"})
        return pack

    return cut_short


@forks
def test_a_kill_at_any_step_leaves_all_or_nothing(tmp_path, killed):
    outcomes = []
    for step in count():
        pack = old_pack(tmp_path / str(step))
        if not killed(partial(replace_files, pack, SAVE), step):
            break
        settle(pack)
        outcomes.append([OLD, NEW].index(held(pack)))
        assert not (pack / JOURNAL).exists()
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {0, 1}


@forks
@pytest.mark.parametrize("edit", [{}, {ITEMS: b"# mine\n"}])
def test_a_kill_at_any_step_of_the_recovery_does_no_harm(tmp_path, edit, killed, half_saved):
    cut_short = half_saved(old_pack(tmp_path / "cut short"), renames=3)
    for step in count():
        pack = shutil.copytree(cut_short, tmp_path / str(step))
        for file, raw in edit.items():
            (pack / file).write_bytes(raw)
        was_killed = killed(partial(settle, pack), step)
        settle(pack)
        assert held(pack) == (OLD | edit if edit else NEW)
        if not was_killed:
            break


@forks
@pytest.mark.parametrize(
    "load",
    [
        load_content,
        load_forest,
        migrate,
        lambda pack: PackWriter(pack).check([]),
        lambda pack: LiveContent(None, pack).refresh(),
    ],
)
def test_any_load_finishes_the_save(pack, load, half_saved):
    load(half_saved(pack))
    assert held(pack) == NEW


@forks
def test_an_edit_since_the_kill_is_kept_and_told_of(pack, caplog, half_saved):
    (half_saved(pack) / ITEMS).write_bytes(b"# mine\n")
    settle(pack)
    assert held(pack) == OLD | {ITEMS: b"# mine\n"}
    assert "taken back" in caplog.text
    assert "forest/items.yaml" in caplog.text


@forks
def test_an_edit_on_top_of_the_saved_half_lets_the_save_finish(pack, half_saved):
    (half_saved(pack) / TERMS).write_bytes(b"# mine\n")
    settle(pack)
    assert held(pack) == NEW | {TERMS: b"# mine\n"}


@forks
def test_a_read_only_pack_loads_unless_it_is_half_saved(pack, monkeypatch, half_saved):
    def refuse(folder):
        raise CannotWritePack(folder=str(folder), cause="Read-only file system")

    half = half_saved(old_pack(pack.with_name("half")))
    half_saved(pack, renames=0)
    monkeypatch.setattr(pack_folder, "pack_lock", refuse)
    assert layers.read_game("forest", pack).data["items"]["dagger"]["weapon"]["hit"] == 40
    with pytest.raises(ContentError, match="half done"):
        load_forest(half)


@pytest.mark.parametrize("plan", ['[["../out.yaml", null, "0", 0]]', "[1]", "{"])
def test_a_plan_that_is_not_ours_changes_nothing(pack, plan):
    (pack / JOURNAL).mkdir()
    for name in ("plan.json", "0.new", "0.old"):
        (pack / JOURNAL / name).write_text(plan)
    with pytest.raises(ContentError, match=JOURNAL):
        load_forest(pack)
    assert list(pack.parent.iterdir()) == [pack]


def test_a_save_in_the_middle_of_a_load_is_seen_whole(pack, monkeypatch):
    read, saves = layers.read_yaml_leniently, [SAVE]

    def read_then_save(file):
        documents = read(file)
        if file == pack / TERMS and saves:
            replace_files(pack, saves.pop())
        return documents

    monkeypatch.setattr(layers, "read_yaml_leniently", read_then_save)
    data = load_content(pack).data
    assert data["autochess"]["terms"]["luck"] == {"name": "New"}
    assert data["forest"]["items"]["dagger"]["weapon"]["hit"] == 41


@forks
def test_processes_that_save_at_once_lose_nothing(tmp_path):
    pack, file = tmp_path / "pack", Path("a.yaml")

    def add_lines():
        for _ in range(20):
            with locked(pack):
                replace_files(pack, {file: held(pack).get(file, b"") + b"#"})

    children = [forked(add_lines) for _ in range(3)]
    assert [os.waitpid(child, 0)[1] for child in children] == [0, 0, 0]
    assert held(pack) == {file: b"#" * 60}


def test_a_lock_that_is_never_freed_ends_in_a_message(pack, monkeypatch):
    def save():
        with pytest.raises(PackBusy):
            replace_files(pack, SAVE)

    monkeypatch.setattr(pack_lock, "SECONDS_TO_WAIT", 0)
    with locked(pack):
        thread = threading.Thread(target=save)
        thread.start()
        thread.join()
    assert held(pack) == OLD


def fill_disk(monkeypatch, owner, name, step):
    real, steps = getattr(owner, name), count()

    def call(*arguments):
        if next(steps) == step:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(owner, name, call)


@pytest.mark.parametrize("step", range(4))
@pytest.mark.parametrize("call", [(whole_files, "sync"), (Path, "replace")])
def test_a_full_disk_changes_nothing_and_blocks_no_retry(pack, monkeypatch, call, step):
    new, schemas = pack.parent / "deep/new", {name: {} for name in "abc"}
    before = sorted(pack.parent.rglob("*"))
    for write in (
        lambda: replace_files(pack, SAVE),
        lambda: write_schemas(pack, schemas),
        lambda: start_pack(new, schemas),
    ):
        with monkeypatch.context() as patch:
            fill_disk(patch, *call, step)
            with pytest.raises(CannotWritePack, match="No space"):
                write()
        assert (held(pack), sorted(pack.parent.rglob("*"))) == (OLD, before)
    assert start_pack(new, schemas)


def test_a_single_file_outlives_a_full_disk(pack, monkeypatch):
    fill_disk(monkeypatch, whole_files, "sync", 0)
    with pytest.raises(OSError, match="No space"), whole_files.replacing(pack / ITEMS) as stream:
        stream.write(b"half")
    assert held(pack) == OLD


@forks
def test_what_a_killed_export_leaves_goes_at_the_next_export_or_load(pack, killed):
    assert killed(partial(export, pack / "a.csv"), 0, {"os.rename"})
    assert held(pack) != OLD
    load_forest(pack)
    assert held(pack) == OLD
    assert killed(partial(export, pack / "a.csv"), 0, {"os.rename"})
    with whole_files.replacing(pack / "b.csv"):
        export(pack / "a.csv")  # It must spare the draft of one that is under way.
    assert held(pack) == OLD | {Path("a.csv"): b"rows", Path("b.csv"): b""}


@forks
@pytest.mark.parametrize("renames", range(2))
def test_a_kill_while_the_history_is_written_leaves_no_draft(pack, renames, killed):
    assert killed(partial(put_step, pack, Step(1, "save", 0, [])), renames, {"os.rename"})
    settle(pack)
    assert held(pack).keys() - {Path(HISTORY_FILE)} == OLD.keys()


def test_windows_is_given_time_to_let_go_of_a_file(pack, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(errno.EACCES, "Access is denied")] * 2

    def replace_when_free(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_when_free)
    monkeypatch.setattr(whole_files, "sys", type("Windows", (), {"platform": "win32"}))
    replace_files(pack, SAVE)
    assert held(pack) == NEW
