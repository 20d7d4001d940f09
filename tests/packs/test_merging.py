import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnwright.packs.merging import differences, merge, value_at
from turnwright.packs.overrides import same

KEYS = st.sampled_from(["a", "b", "constructor", "__proto__"])
VALUES = st.recursive(
    st.sampled_from([1, 2, True, "x", [1], [1, 2]]),
    lambda inner: st.dictionaries(KEYS, inner),
    max_leaves=4,
)
ENTRIES = st.dictionaries(KEYS, VALUES)


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged", "conflicts"),
    [
        ({"a": 1}, {"a": 2}, {"a": 1, "b": 9}, {"a": 2, "b": 9}, []),
        ({"a": 1, "b": 1}, {"a": 1}, {"a": 2, "b": 1}, {"a": 2}, []),
        ({}, {"a": {"x": 1}}, {"a": {"y": 2}}, {"a": {"y": 2, "x": 1}}, []),
        ({"a": 1}, {"a": 2}, {"a": 2}, {"a": 2}, []),
        ({"a": 0}, {"a": 1}, {"a": True}, {"a": 1}, [("a",)]),
        ({"a": [1]}, {"a": [1, 2]}, {"a": [3, 1]}, {"a": [1, 2]}, [("a",)]),
        ({"a": 1}, {}, {"a": 2}, {}, [("a",)]),
        ({"a": 1}, None, {"a": 2}, None, [()]),
        ({"a": 1}, {"a": 2}, None, {"a": 2}, [()]),
        (None, {"a": 1}, {"b": 1}, {"a": 1}, [()]),
    ],
)
def test_merging(base, mine, theirs, merged, conflicts):
    assert merge(base, mine, theirs) == (merged, conflicts)


@given(ENTRIES, ENTRIES, ENTRIES)
def test_no_side_loses_a_change_without_a_conflict(base, mine, theirs):
    merged, conflicts = merge(base, mine, theirs)
    assert sorted(conflicts) == sorted(merge(base, theirs, mine)[1])
    for side in (mine, theirs):
        for change in differences(base, side):
            if not conflicts and not isinstance(change.new, dict):
                assert same(value_at(merged, change.path), change.new)
