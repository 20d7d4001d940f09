import pytest

from turnwright.core.text import Text


@pytest.mark.parametrize(
    ("won", "fought", "said"),
    [
        (1, 1, "1 is won, of 1 long battle"),
        (0, 1, "0 are won, of 1 long battle"),
        (1, 1001, "1 is won, of 1,001 long battles"),
    ],
)
def test_a_word_agrees_with_the_number_before_it(won, fought, said):
    text = Text("{won} {is|are} won, of {fought:,} long {battle|battles}", "{fought} 场")
    assert text.fill(won=won, fought=fought) == Text(said, f"{fought} 场")


def test_forms_in_a_value_stay_text():
    assert Text("{name}: {n} {win|wins}", "").fill(name="{a|b}", n=1).en == "{a|b}: 1 win"
