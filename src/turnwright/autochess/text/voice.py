"""How a card speaks: its holder is "you", and every other piece has a name of its own."""

from dataclasses import dataclass, field

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.recipe import NO_SLOT, Recipe
from turnwright.autochess.battle.sides import SELF
from turnwright.autochess.text.grammar import Number, say
from turnwright.autochess.text.names import quoted, recipe_name
from turnwright.core.text import Text

Words = tuple[dict[str, object], list[Text]]  # a template's slots, and the notes that follow it


@dataclass(frozen=True)
class Who:
    name: Text
    side: int = 0  # the sides it may be on
    plural: bool = False  # as English verbs agree, so "you" is plural
    is_long: bool = False  # too long to take "'s"

    def says(self, template: Text, **values: object) -> Text:
        """Fills `{who}`, `{whose}`, and the verb forms `{is}`, `{has}`, `{does}` and `{s}`."""
        forms = ("are", "have", "do", "") if self.plural else ("is", "has", "does", "s")
        agreeing = dict(zip(("is", "has", "does", "s"), forms, strict=True))
        whose = Text("your" if self == YOU else f"{self.name.en}'s", self.name.zh)
        return template.fill(who=self.name, whose=whose, **agreeing, **values)

    def owns(self, thing: Text) -> Text:
        english = "the {thing} of {who}" if self.is_long else "{whose} {thing}"
        return self.says(Text(english, "{who}的{thing}"), thing=thing)


YOU = Who(Text("you", "自身"), SELF, plural=True)


@dataclass
class Card:
    """One recipe with the numbers to print."""

    catalog: Catalog
    recipe: Recipe
    values: list[Number]
    is_quoted: bool = False  # inside another card, which has already said how long it lasts
    target: Who = YOU
    mentions: list["Card"] = field(default_factory=list)  # the Buffs to explain at the end

    @staticmethod
    def of(catalog: Catalog, recipe: Recipe, terms: dict[str, int] | None = None) -> "Card":
        numbers = dict(zip(recipe.terms, recipe.values, strict=True)) | (terms or {})
        return Card(catalog, recipe, [numbers[term] for term in recipe.terms])

    def term(self, slot: int, default: Number = 1) -> Number:
        return default if slot == NO_SLOT else self.values[slot]

    def name_of(self, recipe_id: str) -> Text:
        return quoted(recipe_name(self.catalog, recipe_id))

    def of_family(self, family: str, noun: Text | None = None) -> Text:
        """Such as `Claw behavior`, or `Poison Buff` where the family has nothing but Buffs."""
        members = [recipe for recipe in self.catalog.recipes.values() if recipe.family == family]
        only_buffs = members and all(recipe.is_buff for recipe in members)
        noun = noun or (Text("Buff", "Buff") if only_buffs else Text("behavior", "行为"))
        name = self.catalog.families[family].name
        return say("{name} {noun}", "{name}系{noun}", name=name, noun=noun)
