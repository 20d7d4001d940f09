"""What the things of a catalog are called."""

from collections.abc import Sequence

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.text.grammar import Number, listed, say
from turnwright.autochess.text.keywords import keyword
from turnwright.core.text import Text

ATTRIBUTE_NAMES = {
    "max_hp": Text("max HP", "生命上限"),
    "speed": Text("speed", "速度"),
    "action_points": Text("action points", "行动点"),
    "combo": Text("combo", "连击"),
}
AMOUNT_NAMES = {
    "damage": Text("damage", "伤害"),
    "heal": Text("healing", "治疗"),
    "shield": Text("shield", "护盾"),
}
FOR_THE_RUN = Text("for the run", "持续本局")
FOR_THE_NEXT_BATTLE = Text("for the next battle", "仅限下一场战斗")
FOR_THE_COMING_BATTLE = Text("for the current or next battle", "仅限当前或下一场战斗")
THIS_RUN = keyword(
    Text("this run", "本局"), Text("It stays for the rest of the run.", "保留到本局结束。")
)
NEXT_BATTLE = keyword(
    Text("next battle", "下一战"), Text("It ends with the next battle.", "下一场战斗结束后消失。")
)


def recipe_name(catalog: Catalog, recipe_id: str) -> Text:
    return catalog.recipes[recipe_id].look.name


def quoted(name: Text) -> Text:
    """English has capitals to mark a name; Chinese needs brackets."""
    return say("{name}", "「{name}」", name=name)


def of_entry(catalog: Catalog, recipe_id: str, effect: Text) -> Text:
    name = quoted(recipe_name(catalog, recipe_id))
    return say("{name}: {effect}", "{name}{effect}", name=name, effect=effect)


def with_terms(name: Text, terms: Sequence[tuple[Text, Number]]) -> Text:
    """Such as `Claw with damage 6`."""
    if not terms:
        return name
    settings = [say("{term} {n}", "{term}为{n}", term=term, n=n) for term, n in terms]
    said = listed(settings, Text(" and ", "、"))
    return say("{name} with {said}", "{said}的{name}", name=name, said=said)


def field_name(catalog: Catalog, field: str, of_piece: bool) -> Text:
    return ATTRIBUTE_NAMES[field] if of_piece else catalog.terms[field]


def signed(field: Text, sign: str, figure: Number) -> Text:
    """Such as `damage +1`."""
    return say("{field} {sign}{n}", "{field} {sign}{n}", field=field, sign=sign, n=figure)


def change(field: Text, add: int, times: int, percent: int = 100) -> Text:
    if percent != 100:
        return signed(field, "×", f"{percent}%")
    if times != 1:
        return signed(field, "×", times)
    return signed(field, "−" if add < 0 else "+", abs(add))


def with_busiest(catalog: Catalog, line: Text, recipe_id: str | None) -> Text:
    """Names the recipe that did most to use up a budget of work."""
    if recipe_id is None:
        return line
    named = Text(
        "{line}; the busiest recipe is {what} ({id})", "{line}；结算最多的配方是{what}（{id}）"
    )
    return named.fill(line=line, what=quoted(recipe_name(catalog, recipe_id)), id=recipe_id)
