"""Each whole scenario on the page of scenarios passes."""

from tests.docs.pages import blocks
from turnwright.scenarios.runner import run_files


def test_each_scenario_passes(content, write):
    whole = [text for text in blocks("docs/scenarios.md", "yaml") if text.startswith("game: ")]
    outcomes = run_files([write(f"{n}.yaml", text) for n, text in enumerate(whole)], content)
    assert len(outcomes) >= len(whole) > 1
    assert [failure for outcome in outcomes for failure in outcome.failures] == []
