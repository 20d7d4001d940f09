"""`-v0` stays as it was released, and `-v1` sees what came since."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import gymnasium
import pytest

from tests.envs.recording import EPISODES, pick, record
from tests.packs.test_layers import write
from turnwright.autochess.growth import Boost, Gift, Growth
from turnwright.envs import forest_v0

RELEASED = json.loads((Path(__file__).with_name("samples") / "v0.json").read_bytes())
NEW_WORDS = {
    "autochess/terms.yaml": "my_sum: {name: sum}",
    "autochess/traits.yaml": "my_kin: {name: Kin, levels: [{count: 1}, {count: 4}]}",
    "autochess/behaviors.yaml": """
my_snack:
  kind: passive
  name: Snack
  tags: [consumable]
  tier: 1
  target: self
  terms: {my_sum: 10}
  steps: [modify: {scope: piece, field: max_hp, add: my_sum, mode: accumulate, lasts: run}]
my_luck:
  kind: passive
  when: bought
  terms: {my_sum: 5}
  steps:
    - lives: {add: my_sum}
    - price: {of: reroll, add: my_sum}
    - gain: {card: my_snack}
    - gain: {piece: my_giant}
    - offer: {piece: my_giant}
""",
    "autochess/pieces.yaml": """
my_host: {traits: [my_kin], max_hp: 9, actives: [claw, approach], passives: [my_luck]}
my_giant:
  tier: 0
  max_hp: 9
  actives: [rend, frost, venom, hook, mimic, golden_bell, swarm_strike, claw, approach]
""",
    "autochess/economy.yaml": "run: {last_day: 3, wins_needed: 3}",
}


@pytest.fixture(scope="module")
def new_words(tmp_path_factory):
    return write(tmp_path_factory.mktemp("new-words"), NEW_WORDS)


def make(version, **arguments):
    return gymnasium.make(f"turnwright/AutoChess-v{version}", **arguments).unwrapped


def do(env, name):
    observation, *_, info = env.step(env.action_names.index(name))
    assert not info["forbidden"]
    return {part: observation[where] for part, where in env.observation_parts.items()}


def buy_the_host(env):
    env.reset(seed=1)
    offers = env._run.camp.offers
    offers[0] = replace(offers[0], id="my_host")
    return do(env, "buy 0")


@pytest.mark.parametrize("episode", EPISODES)
def test_v0_gives_the_observations_masks_and_rewards_of_the_first_release(episode):
    assert record(episode) == RELEASED[episode]


def test_pettingzoos_v0_has_the_released_sizes():
    env = forest_v0.env()
    assert len(env.action_names) == RELEASED["forest"]["actions"][0]
    assert env.observation_parts["map"].stop == RELEASED["forest"]["parts"]["map"][1]


def test_v0_lays_a_pack_over_its_own_content_where_it_can(tmp_path, content):
    tuned = write(tmp_path / "a", {"autochess/pieces.yaml": "tabby: {max_hp: 9}"})
    env = make(0, pack=tuned)
    assert env.observation_space == make(0).observation_space
    assert (env._catalog.pieces["tabby"].max_hp, env._catalog.traits) == (9, {})
    trait = next(iter(content.autochess.traits))
    newer = write(tmp_path / "b", {"autochess/pieces.yaml": f"tabby: {{traits: [{trait}]}}"})
    assert make(0, pack=newer)._catalog.traits.keys() == content.autochess.traits.keys()


@pytest.mark.parametrize(("version", "mode"), [(0, "ansi"), (1, "rgb_array")])
def test_new_words_stay_within_the_spaces(version, mode, new_words):
    env, dice, over = make(version, pack=new_words, render_mode=mode), Random(0), False
    buy_the_host(env)
    assert [recruit.piece for recruit in env._run.view().recruits] == ["my_host", "my_giant"]
    while not over:
        assert env.action_masks().sum() == len(env._run.legal())
        observation, _, over, *_ = env.step(pick(env, env.action_masks(), dice))
        assert observation in env.observation_space
        assert len(env.render())


def test_v1_sees_traits_consumables_prices_and_lives(new_words):
    env = make(1, pack=new_words, render_mode="ansi")
    parts, traits = buy_the_host(env), len(env._catalog.traits)
    assert (parts["run"][2], parts["lives"][0]) == (1, 10 / 20)
    assert parts["reroll_price"] == pytest.approx([6 / 16])
    assert parts["consumables_in_hand"].tolist() == [1, 0, 0, 0, 0, 0]
    assert parts["traits"].reshape(traits, 3)[-1] == pytest.approx([1 / 6, 1 / 2, 1 / 4])
    assert all(words in env.render() for words in ("Kin 1 (1/4)", "Snack (consumable)", "6 gold"))
    host, *others = do(env, "slot_card 0 0 0")["recruit_status"].reshape(11, -1)
    assert {at: host[at] for at in host.nonzero()[0]} == {traits - 1: 1, traits: 10 / 20}
    assert not any(row.any() for row in others)
    assert "[Kin, max HP +10]" in env.render()
    assert do(env, "fight")["last_result"].sum() == 1


def test_v1_tells_each_kind_of_growth_apart(new_words):
    env = make(1, pack=new_words, render_mode="ansi", language="zh")
    buy_the_host(env)
    camp, catalog = env._run.camp, env._catalog
    boosts = (
        Boost("my_snack", "speed", add=-10),
        Boost("my_snack", "damage", "claw", times=4, for_run=False),
        Boost("my_snack", "max_hp", percent=75),
    )
    growth = Growth(boosts, (Gift("my_snack", "rend", for_run=False),))
    camp.keep(next(iter(camp.recruits.values())).grown(growth))
    row = do(env, "lock 1")["recruit_status"].reshape(11, -1)[0, len(catalog.traits) :]
    seen = row[: -len(catalog.recipes)].reshape(2, -1, 4)
    damage = 4 + [*catalog.terms].index("damage")
    found = {at: seen[at] for at in zip(*seen.nonzero(), strict=True)}
    assert found == {(0, 0, 3): 0.25, (0, 1, 1): 0.5, (1, damage, 2): 0.75}
    gifts = dict(zip(catalog.recipes, row[-len(catalog.recipes) :], strict=True))
    assert (gifts["rend"], sum(gifts.values())) == (0.5, 0.5)
    assert "x400%（下一场）" in env.render()


@pytest.mark.parametrize(("version", "held"), [(0, 7), (1, 6)])
def test_only_v0_takes_a_card_back_into_a_full_hand(version, held):
    env = make(version)
    env.reset(seed=1)
    do(env, "buy 0")
    camp = env._run.camp
    camp.hand = ["golden_bell"]
    do(env, "lock 1")
    do(env, "slot_card 0 0 0")
    camp.hand = ["golden_bell"] * 6
    do(env, "sell 0")
    assert len(camp.hand) == held
