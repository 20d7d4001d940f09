"""Content in which one recipe does nothing, to show that a scenario notices."""

from dataclasses import replace

from turnwright.autochess.battle.recipe import Step
from turnwright.autochess.battle.verbs.buffs import Wait

# Choosing targets looks at a first step, so an emptied recipe keeps one that does nothing.
NOTHING = (Step(Wait(), False, None, (), ()),)


def emptied(content, recipe_id):
    catalog = content.autochess
    recipe = replace(catalog.recipes[recipe_id], steps=NOTHING, prefers=None)
    if recipe.buff_type == "control":
        # Waiting is how a control works, so it must also stop taking its holder's actions.
        spent = replace(recipe.limit, uses_slot=len(recipe.terms))
        recipe = replace(
            recipe, terms=(*recipe.terms, "uses"), values=(*recipe.values, 0), limit=spent
        )

    def relisted(holder):
        lists = {
            key: tuple(replace(e, recipe=recipe) if e.recipe.id == recipe_id else e for e in held)
            for key, held in (("actives", holder.actives), ("passives", holder.passives))
            if any(entry.recipe.id == recipe_id for entry in held)
        }
        return replace(holder, **lists) if lists else holder

    catalog = replace(
        catalog,
        recipes=catalog.recipes | {recipe_id: recipe},
        pieces={key: relisted(piece) for key, piece in catalog.pieces.items()},
        traits={
            key: replace(trait, levels=tuple(map(relisted, trait.levels)))
            for key, trait in catalog.traits.items()
        },
    )
    return replace(content).built_as({"autochess": catalog})
