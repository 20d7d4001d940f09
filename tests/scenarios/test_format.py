from pathlib import Path

import pytest

from turnwright.packs.faults import ContentError
from turnwright.scenarios.runner import run_files

SAMPLE = Path(__file__).with_name("samples") / "format-1.yaml"


def test_a_sample_of_format_1_still_runs_whole(content):
    """Whether each passes is left open, since the shipped numbers may change."""
    assert len(run_files([SAMPLE], content)) == 30


@pytest.mark.parametrize("stated", ["format: 2", "Format: '2'"])
def test_a_newer_format_is_the_only_fault_told(content, tmp_path, stated):
    file = tmp_path / "later.yaml"
    file.write_text(f"game: a_later_game\n{stated}\na_later_key: 1\n")
    with pytest.raises(ContentError, match="format 2, and this Turnwright reads format 1") as error:
        run_files([file], content)
    assert [fault.place.line for fault in error.value.faults] == [2]
