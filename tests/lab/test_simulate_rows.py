import csv
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import polars as pl
import pytest

from tests.small_content import edited
from turnwright.autochess.bots.runs import play_out, start_run
from turnwright.autochess.bots.selfplay import random_battle
from turnwright.autochess.run.team_code import decode_team
from turnwright.lab.batch import row_errors as errors
from turnwright.lab.batch.row_format import COLUMNS, from_row, to_row
from turnwright.lab.batch.simulate import simulate

LOAD = "turnwright.packs.content.load_data"
FORMATS = pytest.mark.parametrize("name", ["rows.csv", "rows [1].parquet"])


@pytest.fixture(autouse=True)
def _load_once(monkeypatch, content):
    monkeypatch.setattr(LOAD, lambda game, _: content.data[game])


def read(path):
    if path.suffix == ".csv":
        return pl.read_csv(path, schema_overrides={"seed": pl.UInt64})
    return pl.read_parquet(path.read_bytes())


def play(games=12, seed=5, game="autochess", **options):
    return replace(simulate(game, games, seed, **options), seconds=0)


@FORMATS
def test_a_row_tells_its_battle(tmp_path, name, content):
    summary = play(out=tmp_path / name)
    rows = read(tmp_path / name)
    assert rows["index"].to_list() == list(range(12))
    assert rows["actions"].sum() == summary.actions
    for row in rows.iter_rows(named=True):
        battle = random_battle(content.autochess, row["seed"], False)
        assert (battle.run(), battle.round) == (row["outcome"], row["rounds"])
    assert [path.name for path in tmp_path.iterdir()] == [name]


@FORMATS
@pytest.mark.parametrize("game", ["autochess", "forest"])
def test_a_stopped_batch_resumes_to_the_same_rows(tmp_path, name, game):
    def stop(done):
        if done >= 2:
            raise KeyboardInterrupt

    out, whole = tmp_path / name, tmp_path / f"whole {name}"
    with pytest.raises(KeyboardInterrupt):
        play(4, game=game, out=out, on_progress=stop)
    assert len(read(out)) == 2
    expected = play(4, game=game, out=whole)
    for _ in range(2):
        assert play(4, game=game, out=out, resume=True) == expected
        assert read(out).equals(read(whole))


@pytest.mark.parametrize("kept", [0, 300, -1])
def test_a_file_cut_anywhere_resumes(tmp_path, kept):
    out = tmp_path / "rows.csv"
    expected, whole = play(out=out), out.read_bytes()
    out.write_bytes(whole[:kept])
    assert play(out=out, resume=True) == expected
    assert out.read_bytes() == whole


@FORMATS
def test_a_refused_file_is_left_as_it_is(tmp_path, name, monkeypatch, content):
    out = tmp_path / name

    def refused(error, **options):
        before = out.read_bytes()
        with pytest.raises(error):
            play(out=out, **{"resume": True, **options})
        assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {out: before}

    play(out=out)
    refused(errors.RowsExist, resume=False)
    refused(errors.OtherJob, seed=6)
    refused(errors.OtherJob, game="forest")
    refused(errors.TooManyRows, games=11)
    data = content.data["autochess"]
    other = {**data, "pieces": dict(reversed(data["pieces"].items()))}
    with monkeypatch.context() as patch:
        patch.setattr(LOAD, lambda *_: other)
        refused(errors.OtherJob)
    rows = read(out).reverse()
    rows.write_csv(out) if name.endswith("csv") else rows.write_parquet(out)
    refused(errors.RowChanged)
    out.write_text("my notes")
    refused(errors.NotRows)


@FORMATS
def test_a_changed_cell_is_refused_rather_than_counted(tmp_path, name):
    out = tmp_path / name
    play(3, game="forest", out=out)
    written = read(out)
    for column in ("actions", "rounds", "winner", "bots", "fingerprint"):
        rows = written.clone()
        assert rows[0, column] != rows[1, column] or column == "bots"
        rows[0, column] = "npc " * 6 if column == "bots" else rows[1, column]
        rows.write_csv(out) if name.endswith("csv") else rows.write_parquet(out)
        with pytest.raises(errors.RowChanged, match="game 0"):
            play(3, game="forest", out=out, resume=True)


@FORMATS
def test_rows_of_runs_carry_the_final_team_and_resume_with_or_without_it(
    tmp_path, name, content, monkeypatch
):
    def shorten(data):
        data["autochess"]["economy"]["run"] |= {"wins_needed": 1, "lives": 1}
        data["autochess"]["economy"]["difficulties"]["normal"]["bot"] = "blind"

    short, out, old = edited(content, shorten), tmp_path / name, tmp_path / f"old {name}"
    monkeypatch.setattr(LOAD, lambda game, _: short.data[game])
    play(1, out=out, bots=["blind"])
    rows = read(out)
    index, seed, job, end = from_row([str(c) if c is not None else "" for c in rows.row(0)])
    checksum = int(to_row(index, seed, job, end._replace(team=None))[-1])
    rows = rows.drop("team").with_columns(checksum=pl.lit(checksum, pl.Int64))
    rows.write_csv(old) if name.endswith("csv") else rows.write_parquet(old)
    for games in (2, 3):
        ends = [play(games, out=path, bots=["blind"], resume=True) for path in (out, old)]
        assert ends[0] == ends[1]
    assert read(old).drop("checksum").equals(read(out).drop("checksum", "team"))
    for row in read(out).iter_rows(named=True):
        run = start_run(short.autochess, row["seed"])
        play_out(run, "blind")
        assert decode_team(short.autochess, row["team"]) == run.bouts[-1].team


def test_a_bad_destination_is_explained(tmp_path):
    with pytest.raises(errors.UnknownRowFormat):
        play(out=tmp_path / "rows.txt")
    with pytest.raises(errors.RowsUnwritable):
        play(out=tmp_path / "missing" / "rows.csv")
    with pytest.raises(errors.NothingToResume):
        play(resume=True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("how", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_the_command_resumes_after_a_signal(tmp_path, how, status):
    out, journal = tmp_path / "rows.parquet", tmp_path / "rows.parquet.partial"
    command = "-m turnwright simulate autochess --games 9000000 --seed 5 --workers 2 --out"
    with subprocess.Popen(
        [sys.executable, *command.split(), out],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as batch:
        try:
            while not journal.exists() or journal.stat().st_size < 500:
                assert batch.poll() is None
                time.sleep(0.01)
            with pytest.raises(errors.RowsInUse):
                play(out=out, resume=True)
            batch.send_signal(getattr(signal, how))
            said = batch.communicate(timeout=60)[1]
        finally:
            batch.kill()
    assert batch.returncode == status
    assert (b"--resume" in said) == (how == "SIGINT")
    games = 5 + (len(read(out)) if out.exists() else journal.read_bytes().count(b"\n"))
    assert play(games, out=out, resume=True) == play(games)
    assert len(read(out)) == games


def test_the_kept_sample_of_format_1_has_todays_columns_and_reads_whole():
    with (Path(__file__).parent / "samples/rows-1.csv").open(newline="") as file:
        header, *rows = csv.reader(file)
    assert tuple(header) == COLUMNS
    for cells in rows:
        index, seed, job, end = from_row(cells)
        assert (job[:3], end.bots[end.faults[0].seat]) == ("v1-", "Broken")
        assert to_row(index, seed, job, end) == cells
    assert len(rows) == 3
