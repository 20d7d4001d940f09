from dataclasses import replace

import pytest

from tests.forest.support import content
from turnwright.forest.rules.errors import ConflictingItem, NotInBag
from turnwright.forest.rules.items import Bag
from turnwright.forest.rules.stats import stats_of


def test_a_bag_refuses_a_second_definition_and_loses_nothing():
    helmet, bullet = content().items["helmet"], content().items["bullet"]
    bag, pile = Bag(), Bag()
    bag.add(helmet)
    bag.add(replace(helmet))
    pile.add(bullet, 3)
    pile.add(replace(helmet, stats=stats_of({"protection": 9})))
    with pytest.raises(ConflictingItem):
        bag.add(pile.item("helmet"))
    with pytest.raises(ConflictingItem):
        bag.take_all(pile)
    assert (bag.counts(), pile.counts()) == ({"helmet": 2}, {"bullet": 3, "helmet": 1})


def test_a_bag_gives_no_more_than_it_holds():
    bag = Bag()
    bag.add(content().items["bullet"], 2)
    with pytest.raises(NotInBag):
        bag.remove("bullet", 3)
    bag.remove("bullet", 2)
    assert bag.counts() == {}
