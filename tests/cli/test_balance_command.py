import json

import pytest


def test_balance_writes_a_file_and_prints_each_piece(run, tmp_path, content):
    out = tmp_path / "new" / "report.html"
    done = run("balance", "autochess", "--games", 50, "--workers", 1, "--out", out, "--json")
    pieces = json.loads(done.out)["pieces"]
    assert {p["id"]: p["tier"] for p in pieces} == {
        p.id: p.tier for p in content.autochess.recruits()
    }
    assert all(0 <= p["low"] <= p["win_rate"] <= p["high"] <= 1 for p in pieces)
    assert list(out.parent.iterdir()) == [out]
    assert out.read_text(encoding="utf-8").startswith("<!doctype html>")


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("balance forest --out .", "it is a folder"),
        ("balance forest --against no-such-pack", "no-such-pack"),
        ("balance forest --runs 5", "--runs"),
        ("balance autochess --runs 0", "--runs"),
        ("balance autochess --runs 5 --against shipped", "--runs"),
        ("sweep claw damage --values 1..999999999", "--values"),
        ("sweep claw damage --values 2,x", "--values"),
        ("sweep claw damage --values 2，3 --target 50", "--target"),
        ("sweep clw damage --values 2，3", "clw"),
        ("improve hello there", "team code"),
    ],
)
def test_a_mistake_is_named(run, command, named):
    done = run(*command.split())
    assert done.status == 2
    assert named in done.err
