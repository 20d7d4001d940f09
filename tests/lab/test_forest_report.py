"""DarkForest's report adds up, and its replays show what its findings say."""

import pytest

from turnwright.lab.effort import Effort
from turnwright.lab.forest.balance import forest_report
from turnwright.lab.forest.facts import match_facts


@pytest.fixture(scope="module")
def report(content):
    return forest_report(content, Effort(20, seed=3))


def test_every_seat_and_death_is_counted_once(content, report):
    data, seats = report.data, 20 * content.forest.standard.match.humans
    for group in ("bots", "spawns"):
        assert sum(row["seats"] for row in data[group].values()) == seats
    assert sum(map(sum, data["heat_map"])) == sum(data["deaths"].values()) > 0


def test_a_duel_has_one_winner(report):
    odds = report.data["duels"]["odds"]
    for a, row in enumerate(odds):
        assert [chance + odds[b][a] for b, chance in enumerate(row)] == pytest.approx(
            [1] * len(row)
        )


def test_each_cause_of_death_links_to_a_match_that_has_it(content, report):
    assert all(finding.replay for section in report.sections for finding in section.findings)
    findings = next(section for section in report.sections if section.id == "deaths").findings
    shown = [match_facts(content.forest.standard, finding.replay.seed) for finding in findings]
    causes = {death.cause for match in shown for death in match.deaths}
    assert causes == {cause for cause, count in report.data["deaths"].items() if count}


def test_one_match_is_enough_for_a_report(content):
    report = forest_report(content, Effort(1))
    assert report.data["games"] == 1
    findings = report.sections[0].findings
    said = next(f.text.en for f in findings if f.text.en.startswith("Wins by story"))
    assert said.endswith("0.0%, where the target is 15 – 35%.")
