"""How a card speaks: its holder is "you", and every other piece has a name of its own."""

from dataclasses import dataclass, field, replace

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.recipe import NO_SLOT, Recipe
from turnwright.autochess.battle.sides import SELF
from turnwright.autochess.battle.triggers import BETWEEN_BATTLES, SETTLED
from turnwright.autochess.text.grammar import Number, say
from turnwright.autochess.text.names import quoted, recipe_name
from turnwright.core.text import Text

Words = tuple[dict[str, object], list[Text]]  # a template's slots, and the notes that follow it
_POSSESSIVES = {"you": "your", "it": "its", "them": "their"}


@dataclass(frozen=True)
class Who:
    name: Text
    side: int = 0  # the sides it may be on
    plural: bool = False  # as English verbs agree, so "you" is plural
    is_long: bool = False  # too long to take "'s"
    is_target: bool = field(default=False, compare=False)
    is_fallen: bool = field(default=False, compare=False)

    def called(self, long_name: Text) -> "Who":
        return replace(self, name=long_name, is_long=True)

    def says(self, template: Text, **values: object) -> Text:
        """Fills `{who}`, `{whose}`, `{whom}` and the verb forms: `{is}`, `{has}` and so on."""
        forms = ("are", "have", "do", "") if self.plural else ("is", "has", "does", "s")
        agreeing = dict(zip(("is", "has", "does", "s"), forms, strict=True))
        whose = Text(_POSSESSIVES.get(self.name.en, f"{self.name.en}'s"), self.name.zh)
        whom = Text("yourself", self.name.zh) if self == YOU else self.name
        return template.fill(who=self.name, whose=whose, whom=whom, **agreeing, **values)

    def owns(self, thing: Text) -> Text:
        english = "the {thing} of {who}" if self.is_long else "{whose} {thing}"
        chinese = "其{thing}" if self.name.zh == IT.name.zh else "{who}的{thing}"
        return self.says(Text(english, chinese), thing=thing)


YOU = Who(Text("you", "自身"), SELF, plural=True)
IT = Who(Text("it", "其"))
THEM = Who(Text("them", "其"), plural=True)


@dataclass
class Card:
    """One recipe with the numbers to print."""

    catalog: Catalog
    recipe: Recipe
    values: list[Number]
    is_quoted: bool = False  # inside another card, which has already said how long it lasts
    target: Who = YOU
    mentions: list["Card"] = field(default_factory=list)  # the recipes to explain at the end

    @staticmethod
    def of(catalog: Catalog, recipe: Recipe, terms: dict[str, int] | None = None) -> "Card":
        numbers = dict(zip(recipe.terms, recipe.values, strict=True)) | (terms or {})
        return Card(catalog, recipe, [numbers[term] for term in recipe.terms])

    def term(self, slot: int, default: Number = 1) -> Number:
        return default if slot == NO_SLOT else self.values[slot]

    def unknown(self) -> str:
        """The letter for a number that is worked out. A quoted card's X is already taken."""
        return "N" if self.is_quoted else "X"

    def mention(self, other: "Card") -> None:
        if other not in self.mentions:
            self.mentions.append(other)

    def period(self, in_battle: Text, in_shop: Text, in_both: Text) -> Text:
        """Chooses the words by where the recipe settles."""
        recipe = self.recipe
        if not recipe.in_shop:
            return in_battle
        moments = recipe.triggers & ~SETTLED | recipe.watch.answered
        return in_both if moments & ~BETWEEN_BATTLES else in_shop

    def name_of(self, recipe_id: str) -> Text:
        return quoted(recipe_name(self.catalog, recipe_id))

    def of_family(self, family: str, noun: Text | None = None) -> Text:
        """Such as `Claw behavior`, or `Poison Buff` where the family has nothing but Buffs."""
        members = [recipe for recipe in self.catalog.recipes.values() if recipe.family == family]
        only_buffs = members and all(recipe.is_buff for recipe in members)
        noun = noun or (Text("Buff", "Buff") if only_buffs else Text("behavior", "行为"))
        name = self.catalog.families[family].name
        return say("{name} {noun}", "{name}系{noun}", name=name, noun=noun)
