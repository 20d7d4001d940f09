"""What a player should know of a ruleset. It is made from the ruleset alone, so holds no secret."""

from dataclasses import dataclass

from turnwright.core.text import Text
from turnwright.forest.rules.combat import Odds
from turnwright.forest.rules.items import Weapon
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.text import primer as words


@dataclass(frozen=True, kw_only=True)
class WeaponChances:
    """In percent, as a fight would give them."""

    plain: int
    """Against someone with no agility and no protection."""
    from_hiding: int
    against_starter: int
    """Against someone in a human's starting gear."""


@dataclass(frozen=True, kw_only=True)
class Primer:
    chances: dict[str, WeaponChances]
    """By weapon."""
    life: list[Text]
    wounds: list[Text]
    hiding: list[Text]
    striking: list[Text]
    wanderers: list[list[Text]]
    """In the order in which `characters` has them."""


def primer_of(ruleset: Ruleset) -> Primer:
    weapons = {key: item.weapon for key, item in ruleset.items.items() if item.weapon is not None}
    return Primer(
        chances={key: _chances(weapon, ruleset) for key, weapon in weapons.items()},
        life=words.life_lines(ruleset),
        wounds=words.wound_lines(ruleset),
        hiding=words.hiding_lines(ruleset),
        striking=words.striking_lines(ruleset),
        wanderers=[words.wanderer_lines(each, ruleset) for each in ruleset.wanderers],
    )


def _chances(weapon: Weapon, ruleset: Ruleset) -> WeaponChances:
    worn = words.starting_gear(ruleset.human, ruleset)
    agility = sum(item.stats.agility for item in worn)
    protection = sum(item.stats.protection for item in worn)
    return WeaponChances(
        plain=Odds(ruleset.combat, weapon, False, 0, 0).chance,
        from_hiding=Odds(ruleset.combat, weapon, True, 0, 0).chance,
        against_starter=Odds(ruleset.combat, weapon, False, agility, protection).chance,
    )
