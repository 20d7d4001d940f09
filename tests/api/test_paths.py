"""Every way in reads a path alike, and a bad one is the product's own error."""

import pytest

from turnwright.api import ContentError, SaveError, forest
from turnwright.envs import forest_v0

TOO_LONG = "x" * 300


def test_a_tilde_is_the_home_folder(write, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    write("pack/forest/rulesets.yaml", "standard: {match: {humans: 4}}")
    forest.start_match(forest.load_content("~/pack"), players=4).save("~/save")
    assert forest.load_match(tmp_path / "save").players == 4
    assert len(forest_v0.env(pack="~/pack").possible_agents) == 4


def test_a_tilde_before_nobodys_name_is_just_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    forest.start_match(forest.load_content(), seed=7).save("~draft.sqlite")
    assert forest.load_match("~draft.sqlite").seed == 7
    with pytest.raises(ContentError, match="no such folder"):
        forest.load_content("~draft/pack")


def test_a_name_that_is_too_long_is_explained(tmp_path):
    with pytest.raises(ContentError):
        forest.load_content(tmp_path / TOO_LONG)
    for use in (forest.load_match, forest.start_match(forest.load_content()).save):
        with pytest.raises(SaveError):
            use(tmp_path / TOO_LONG)


def test_the_check_command_explains_it_too(run):
    done = run("content", "check", TOO_LONG)
    assert (done.status, TOO_LONG[:20] in done.err) == (2, True)
