"""What the things of a catalog are called."""

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.text.grammar import Number, say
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


def recipe_name(catalog: Catalog, recipe_id: str) -> Text:
    return catalog.recipes[recipe_id].look.name


def quoted(name: Text) -> Text:
    """English has capitals to mark a name; Chinese needs brackets."""
    return say("{name}", "「{name}」", name=name)


def field_name(catalog: Catalog, field: str, of_piece: bool) -> Text:
    return ATTRIBUTE_NAMES[field] if of_piece else catalog.terms[field]


def signed(field: Text, sign: str, figure: Number) -> Text:
    """Such as `damage +1`."""
    return say("{field} {sign}{n}", "{field} {sign}{n}", field=field, sign=sign, n=figure)


def change(field: Text, add: int, times: int) -> Text:
    if times != 1:
        return signed(field, "×", times)
    return signed(field, "−" if add < 0 else "+", abs(add))
