"""The auto chess run as an environment."""

import gymnasium
import numpy as np
import pytest

import turnwright.envs  # noqa: F401
from turnwright.autochess.bots.runs import SHOPPERS, start_run
from turnwright.autochess.run import commands
from turnwright.core.naming import snake_case
from turnwright.core.rng import Rng


def make(version=0, **arguments):
    return gymnasium.make(f"turnwright/AutoChess-v{version}", **arguments).unwrapped


def name_of(command, run):
    words = [snake_case(type(command).__name__)]
    for field in command.__dataclass_fields__:
        value = getattr(command, field)
        if field == "recruit":
            value = [recruit.uid for recruit in run.view().recruits].index(value)
        elif field == "active":
            value = "active" if value else "passive"
        words += value if field == "at" else [value]
    return " ".join(map(str, words))


def parts_of(env, observation):
    return {name: observation[where] for name, where in env.observation_parts.items()}


@pytest.mark.parametrize(("version", "packed"), [(0, False), (0, True), (1, False)])
def test_over_a_whole_run_each_legal_command_is_one_allowed_action(version, packed, pack):
    env, dice = make(version, pack=pack if packed else None), np.random.default_rng(0)
    observation, info = env.reset(seed=0)
    twin, verbs, total = start_run(env._catalog, 0), set(), 0
    while twin.outcome is None:
        legal = {name_of(command, twin): command for command in twin.legal()}
        allowed = {env.action_names[n]: n for n in info["action_mask"].nonzero()[0]}
        assert allowed.keys() == legal.keys()
        assert len(allowed) == len(twin.legal())
        assert observation in env.observation_space
        # By verb first, or nearly every step would only rearrange.
        verb = dice.choice(
            sorted(["buy", "slot_card"] * 3 + list({name.split()[0] for name in legal}))
        )
        name = dice.choice([name for name in legal if name.split()[0] == verb] or list(legal))
        verbs |= {name.split()[0] for name in legal}
        twin.apply(legal[name])
        observation, reward, terminated, truncated, info = env.step(allowed[name])
        total += reward
        assert (terminated, truncated) == (twin.outcome is not None, False)
        assert env._run.camp.recruits == twin.camp.recruits
    assert verbs == {name.split()[0] for name in env.action_names}
    assert env._run.bouts == twin.bouts
    assert total == twin.wins - [bout.result for bout in twin.bouts].count("lost")
    assert info["outcome"] == twin.outcome
    assert not info["action_mask"].any()


def test_a_bot_can_win_through_the_actions(pack):
    env, bot = make(pack=pack, difficulty="easy"), SHOPPERS["steady"](Rng(0))
    env.reset(seed=1)
    rewards, over = [], False
    while not over:
        name = name_of(bot.choose(env._run.view()), env._run)
        _, reward, over, _, info = env.step(env.action_names.index(name))
        assert not info["forbidden"]
        rewards.append(reward)
    assert (info["outcome"], rewards.count(1)) == ("won", 2)


def test_a_hand_that_overflows_can_still_be_seen_and_played(pack):
    env = make(pack=pack)
    env.reset(seed=0)
    run = env._run
    for name in ("choose_relic 0", "buy 0"):
        env.step(env.action_names.index(name))
    cards = [card for tier in run.camp.stock.cards.values() for card in tier]
    run.camp.hand = cards[: 1 + 4 * 4]  # the hand, and four full pieces sold
    observation, *_, info = env.step(env.action_names.index("lock 1"))
    assert info["action_mask"].sum() == len(run.legal())
    assert info["action_mask"][env.action_names.index("sell_card 16")]
    overflow = parts_of(env, observation)["hand"].reshape(2, -1)[1]
    assert sorted(overflow[overflow > 0], reverse=True) == pytest.approx(1 / np.arange(1, 17))


def test_the_draws_to_come_do_not_show():
    shown = []
    for secret in (1, 2):
        env = make(render_mode="ansi")
        env.reset(seed=5)
        env._run.seed, env._run.camp.rng = secret, Rng(secret)
        observation, *_, info = env.step(env.action_names.index("buy 0"))
        shown.append((observation.tobytes(), info["action_mask"].tobytes(), env.render()))
    assert shown[0] == shown[1]


def test_a_first_purchase_in_numbers():
    env = make()
    env.reset(seed=5)
    catalog = env._catalog
    piece = catalog.pieces[env._run.view().offers[0].id]
    env.step(env.action_names.index("lock 1"))
    parts = parts_of(env, env.step(env.action_names.index("buy 0"))[0])
    assert parts["run"] == pytest.approx([1 / 20, 0, 1, 5 / 15, 2 / 6])
    offers = parts["piece_offers"].reshape(5, -1)
    assert not offers[0].any()
    assert offers[1, :3] == pytest.approx([1, 2 / 12, 1])
    assert parts["roster"].sum() == 30
    mine, *empty = parts["recruits"].reshape(11, -1)
    assert not np.any(empty)
    assert mine[:11] == pytest.approx([1, 1 / 3, 0, 0, 0, 0, 0, 1, 0, 0, 0])  # at [2, 1]
    assert mine[11:101].tolist() == [one is piece for one in catalog.recruits()]
    listed = {e.recipe.id for one in catalog.recruits() for e in one.actives + one.passives}
    recipes = [recipe for recipe in catalog.recipes if recipe in listed]
    order = {recipe: value for recipe, value in zip(recipes, mine[101:], strict=True) if value}
    lists = (piece.actives, piece.passives)
    assert order == pytest.approx({e.recipe.id: 1 / n for es in lists for n, e in enumerate(es, 1)})
    assert parts["opponent"].reshape(6, -1)[:, 0].sum() == len(env._run.opponent.members)


def test_a_forbidden_action_changes_nothing_and_the_day_still_ends(pack):
    env = make(pack=pack)
    first, _ = env.reset(seed=0)
    for _ in range(199):
        observation, reward, _, _, info = env.step(0)  # a relic must be chosen first
        assert (reward, info["forbidden"]) == (0, True)
        assert np.array_equal(observation, first)
    assert env.step(0)[1] == -1
    assert (env._run.camp.day, len(env._run.camp.relics)) == (2, 1)


def test_free_actions_cannot_put_off_the_battle():
    env = make()
    env.reset(seed=0)
    for name in ["buy 0", "bench 0", *["lock 1"] * 197]:
        assert not env.step(env.action_names.index(name))[4]["forbidden"]
    assert commands.Fight() not in env._run.legal()
    env.step(env.action_names.index("lock 1"))
    assert [len(bout.team.members) for bout in env._run.bouts] == [1]


def test_the_picture_shows_a_piece_where_it_stands():
    env = make(render_mode="rgb_array")
    env.reset(seed=0)
    env.step(env.action_names.index("buy 0"))
    before = env.render()
    env.step(env.action_names.index("bench 0"))
    rows, columns = (env.render() != before).any(axis=2).nonzero()
    # Below the score's row: from [2, 1] on the board to the first seat of the bench.
    assert set(zip((columns - 8) // 48, (rows - 8) // 48, strict=True)) == {(2, 2), (0, 4)}
