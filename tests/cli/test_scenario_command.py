import json
import os
import subprocess
import sys

import pytest

PASSING = """\
game: forest
title: 一条命 [bold]
map: {width: 1, height: 1}
characters: [{name: No, at: [0, 0]}]
steps:
  - expect: {life: {No: 1}}
"""
FAILING = PASSING.replace("No: 1", "No: 2")


def test_a_passing_file_exits_0_and_shows_the_title_as_written(run, write):
    result = run("scenario", write("a.yaml", PASSING))
    assert (result.status, result.out) == (0, "pass  一条命 [bold]\n1 passed, 0 failed\n")


def test_a_failed_expectation_exits_1_with_every_result_in_order(run, write):
    result = run("scenario", write("a.yaml", f"{FAILING}---\n{PASSING}"), "--json")
    first, second = json.loads(result.out)
    assert result.status == 1
    assert not first["passed"]
    assert "expected 2, got 1" in first["failures"][0]
    assert second == {"title": "一条命 [bold]", "passed": True, "failures": []}


def test_faults_in_all_files_are_reported_and_nothing_runs(run, write, tmp_path):
    files = [
        write("good.yaml", PASSING),
        write("key.yaml", PASSING + "sede: 1\n"),
        write("game.yaml", "title: x\ngame: forrest\n"),
        write("twice.yaml", PASSING + "title: again\n"),
        write("list.yaml", "- a\n"),
        write("empty.yaml", "# nothing\n"),
        tmp_path / "absent.yaml",
    ]
    result = run("scenario", *files, "--json")
    assert (result.status, result.out) == (2, "")
    places = [line.split(": ")[0] for line in result.err.splitlines()]
    names = [
        "key.yaml:7",
        "game.yaml:2",
        "twice.yaml:7",
        "list.yaml:1",
        "empty.yaml",
        "absent.yaml",
    ]
    assert places == [str(tmp_path / name) for name in names]


def test_a_title_cannot_control_the_terminal(run, write):
    result = run("scenario", write("a.yaml", PASSING.replace("一条命 [bold]", r'"a\e[2J"')))
    assert result.out.startswith("pass  a\\x1b[2J\n")


@pytest.mark.parametrize("arguments", [("--lang", "zh", "scenario"), ("scenario", "--lang", "zh")])
def test_the_language_can_be_chosen(run, write, arguments):
    assert "预期 2，实际 1" in run(*arguments, write("a.yaml", FAILING)).out


def test_the_language_follows_the_locale(run, write, monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert "1 个通过" in run("scenario", write("a.yaml", PASSING)).out


def test_an_ascii_terminal_and_a_closed_pipe_do_no_harm(write):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [sys.executable, "-m", "turnwright", "scenario", write("a.yaml", PASSING)],
        stdout=writer,
        stderr=subprocess.PIPE,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    )
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")
