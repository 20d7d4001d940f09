from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnwright.core.rng import Rng, derive_seed

seeds = st.integers(0, 2**64 - 1)


def test_the_generator_is_xoshiro128_starstar():
    rng = Rng(0)
    rng.restore((1, 2, 3, 4))
    reference_words = [11520, 0, 5927040, 70819200, 2031721883, 1637235492]
    assert [rng.below(2**30) for _ in reference_words] == [w >> 2 for w in reference_words]


@given(seeds)
def test_a_fork_draws_the_same_numbers_and_leaves_the_original_alone(seed):
    rng = Rng(seed)
    twin = rng.fork()
    ahead = [twin.below(1000) for _ in range(5)]
    assert [rng.below(1000) for _ in range(5)] == ahead


def test_neighbouring_seeds_and_indexes_share_no_stream():
    assert len({derive_seed(seed, index) for seed in range(50) for index in range(50)}) == 2500


def test_every_shuffle_is_about_as_likely():
    rng, orders = Rng(1), Counter()
    for _ in range(6000):
        items = [0, 1, 2]
        rng.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())


@given(seeds)
def test_chances_of_zero_and_one_are_certain(seed):
    assert Rng(seed).chance(1)
    assert not Rng(seed).chance(0)


def test_an_empty_range_is_refused():
    with pytest.raises(ValueError, match="bound"):
        Rng(0).below(0)
