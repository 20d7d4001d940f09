"""How a card speaks: its holder is "you", and every other piece has a name of its own."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.recipe import NO_SLOT, Recipe
from turnwright.autochess.battle.sides import SELF
from turnwright.autochess.battle.triggers import BETWEEN_BATTLES, SETTLED
from turnwright.autochess.text.grammar import Number, listed, say
from turnwright.autochess.text.keywords import keyword
from turnwright.autochess.text.names import quoted
from turnwright.core.text import Text, comma_list

Words = tuple[dict[str, object], list[Text]]  # a template's slots, and the notes that follow it
_POSSESSIVES = {"you": "your", "it": "its", "them": "their"}
_MOST_EXAMPLES = 6
_FAMILY = Text(
    "A family, which other cards can count or strengthen. It has {some}.",
    "一个系，其他卡牌可以计数或强化它。包括{some}。",
)
_TRAIT = Text("A trait, which these pieces have: {some}.", "一种羁绊，拥有它的棋子：{some}。")


@dataclass(frozen=True)
class Who:
    name: Text
    side: int = 0  # the sides it may be on
    plural: bool = False  # as English verbs agree, so "you" is plural
    is_long: bool = False  # too long to take "'s"
    is_target: bool = field(default=False, compare=False)
    is_fallen: bool = field(default=False, compare=False)
    is_understood: bool = field(default=False, compare=False)  # a short card need not name it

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
    explain: Callable[["Card"], Text] | None = None  # a short card's way to another's full text

    @staticmethod
    def of(catalog: Catalog, recipe: Recipe, terms: dict[str, int] | None = None) -> "Card":
        numbers = dict(zip(recipe.terms, recipe.values, strict=True)) | (terms or {})
        return Card(catalog, recipe, [numbers[term] for term in recipe.terms])

    @property
    def is_short(self) -> bool:
        return self.explain is not None

    def in_full(self) -> "Card":
        return replace(self, explain=None, mentions=[])

    def explained(self, words: Text, meaning: Text) -> Text:
        return keyword(words, meaning) if self.is_short else words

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
        return self.named(Card.of(self.catalog, self.catalog.recipes[recipe_id]))

    def named(self, other: "Card") -> Text:
        name = other.recipe.look.name
        return quoted(name) if self.explain is None else keyword(name, self.explain(other))

    def trait_name(self, trait: str) -> Text:
        name = self.catalog.traits[trait].look.name
        if not self.is_short:
            return quoted(name)
        members = [each.look.name for each in self.catalog.members(trait)]
        return keyword(name, _TRAIT.fill(some=_examples(members)))

    def family_name(self, family: str) -> Text:
        name = self.catalog.families[family].name
        if not self.is_short:
            return name
        members = [recipe.look.name for recipe in self.catalog.family(family)]
        return keyword(name, _FAMILY.fill(some=_examples(members)))

    def of_family(self, family: str, noun: Text | None = None) -> Text:
        """Such as `Claw behavior`, or `Poison Buff` where the family has nothing but Buffs."""
        members = self.catalog.family(family)
        only_buffs = members and all(recipe.is_buff for recipe in members)
        noun = noun or (Text("Buff", "Buff") if only_buffs else Text("behavior", "行为"))
        return say("{name} {noun}", "{name}系{noun}", name=self.family_name(family), noun=noun)


def _examples(names: list[Text]) -> Text:
    if len(names) > _MOST_EXAMPLES:
        return say("{some} and more", "{some}等", some=comma_list(names[:_MOST_EXAMPLES]))
    return listed(names, Text(" and ", "、")) if names else Text("none yet", "（暂无）")
