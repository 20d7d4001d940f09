"""The shipped content is large enough, and none of it is padding."""

import re
from collections import Counter, defaultdict
from importlib.resources import files

import pytest
from ruamel.yaml import YAML

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT
from turnwright.autochess.battle.events import Used
from turnwright.autochess.bots.selfplay import random_team
from turnwright.autochess.run.reach import unreachable
from turnwright.core.rng import Rng
from turnwright.packs.autochess.models import VERBS
from turnwright.packs.content import load_autochess

FAMILIES = ["claw", "venom", "frost", "flame", "guard", "shove", "brood", "tempo", "blood", "craft"]
CHINESE = re.compile("[\u4e00-\u9fff]+")


@pytest.fixture(scope="module")
def shipped():
    return load_autochess()


def lists(holder):
    return tuple(entry.recipe.id for entry in holder.actives + holder.passives)


def repeats(pairs):
    """The groups of ids that share a key."""
    groups = defaultdict(set)
    for name, key in pairs:
        groups[key].add(name)
    return [group for group in groups.values() if len(group) > 1]


def shape(written):
    """A recipe without its look, its family, its numbers and the names of its terms."""
    rules = {k: v for k, v in written.items() if k not in ("name", "icon", "family", "terms")}
    text, terms = repr(sorted(rules.items())), written.get("terms", {})
    for term in terms:
        text = re.sub(f"'{term}'(?!:)", "N", text)
    return text, frozenset(terms.keys() & {"range", "targets", "uses", "cooldown"})


def test_counts(shipped):
    kinds = Counter(recipe.kind for recipe in shipped.recipes.values())
    assert kinds["active"] >= 80
    assert kinds["passive"] >= 69
    assert Counter(p.tier for p in shipped.recruits()) == {1: 22, 2: 20, 3: 18, 4: 16, 5: 14}
    assert len([relic for relic in shipped.relics.values() if lists(relic)]) >= 20


def test_each_term_is_used(shipped):
    assert len(shipped.terms) >= 25
    assert {t for recipe in shipped.recipes.values() for t in recipe.terms} == set(shipped.terms)


def test_each_of_the_23_verbs_is_in_several_recipes(shipped):
    used = Counter(v for r in shipped.recipes.values() for v in {s.verb.name for s in r.steps})
    assert len(VERBS) == 23
    assert [verb for verb in VERBS if used[verb] < 3] == []


def test_no_two_recipes_differ_only_in_numbers(shipped):
    written = {}
    for path in (files("turnwright.autochess") / "content" / "behaviors").iterdir():
        written |= YAML(typ="safe").load(path.read_text(encoding="utf-8"))
    assert written.keys() == shipped.recipes.keys()
    # The three plain attacks are older than this rule, and Fireball is not a Claw.
    plain = {"claw", "rend", "fireball"}
    assert repeats((name, shape(recipe)) for name, recipe in written.items()) == [plain]


def test_no_two_pieces_or_relics_have_the_same_lists(shipped):
    for holders in (shipped.pieces, shipped.relics):
        assert repeats((h.id, frozenset(lists(h))) for h in holders.values()) == []


def test_every_active_and_passive_is_on_a_piece_or_a_trait_or_is_a_consumable(shipped):
    levels = [level for trait in shipped.traits.values() for level in trait.levels]
    held = {recipe for holder in shipped.recruits() + levels for recipe in lists(holder)}
    assert held == {r.id for r in shipped.recipes.values() if not (r.is_buff or r.is_consumable)}


def test_lists_are_short_and_every_entry_can_be_reached(shipped):
    for piece in shipped.recruits():
        assert 2 <= len(piece.actives) <= 5, piece.id
        assert 1 <= len(piece.passives) <= 3, piece.id
        assert unreachable(piece.actives) == {}, piece.id


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_is_in_every_tier(shipped, family):
    members = {recipe.id for recipe in shipped.recipes.values() if recipe.family == family}
    assert {p.tier for p in shipped.recruits() if members & set(lists(p))} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("section", ["recipes", "pieces", "relics", "traits"])
def test_everything_has_its_own_names_and_icon(shipped, section):
    looks = {name: thing.look for name, thing in getattr(shipped, section).items()}
    for name, look in looks.items():
        assert look.name.en[0].isupper(), name
        assert CHINESE.fullmatch(look.name.zh), name
        assert look.icon != "◆", name
        assert not look.icon.isascii(), name
    assert repeats((name, look.name.en) for name, look in looks.items()) == []
    assert repeats((name, look.name.zh) for name, look in looks.items()) == []
    assert repeats((name, look.icon) for name, look in looks.items()) == []


def test_every_recipe_fires_in_battles_between_shipped_pieces(shipped):
    silent = {r.id for r in shipped.recipes.values() if r.steps and not r.in_shop}
    silent.remove("on_the_bounty")  # Only a consumable brings it.
    recruits = shipped.recruits()
    for seed in range(1500):
        rng = Rng(seed)
        # Half of the left team's pool holds what has not fired, so that rare recipes come up.
        wanted = [piece for piece in recruits if silent & set(lists(piece))] or recruits
        pool = [rng.choice(group) for group in (wanted, recruits) * 3]
        teams = [random_team(pool, LEFT, rng), random_team(recruits, RIGHT, rng)]
        battle = Battle.between(shipped, *teams, seed)
        battle.run()
        silent -= {event.recipe for event in battle.events if isinstance(event, Used)}
        if not silent:
            break
    assert silent == set()
