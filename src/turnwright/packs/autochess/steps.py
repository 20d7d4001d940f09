"""Builds a recipe's steps from the engine's verbs."""

from turnwright.autochess.battle.catalog import ATTRIBUTES
from turnwright.autochess.battle.lists import EntryChoice
from turnwright.autochess.battle.recipe import NO_SLOT, ResultRule, Step
from turnwright.autochess.battle.verbs import buffs, editing, health, motion, turns, values
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess import step_models as written
from turnwright.packs.autochess.binder import Binder
from turnwright.packs.autochess.references import BEHAVIOR, PIECE, TERM, exists, has_term
from turnwright.packs.faults import KeyPath

_WITHOUT_ARGUMENTS = {
    "leap": motion.Leap,
    "swap": motion.Swap,
    "wait": buffs.Wait,
    "steal": turns.Steal,
    "delay": turns.Delay,
}
# What each verb can put into a list: kinds, or types of Buff.
_PLACES = {
    "buff": ({"boon", "bane"}, Text("a Buff of type boon or bane", "类型为 boon 或 bane 的 Buff")),
    "control": ({"control"}, Text("a Buff of type control", "类型为 control 的 Buff")),
    "insert": ({"active", "passive"}, Text("an active or a passive", "主动或被动行为")),
    "replace": ({"active"}, Text("an active", "主动行为")),
}


def build_step(binder: Binder, model: written.StepModel, path: KeyPath) -> Step:
    name, args = model.verb(), model.args()
    path = (*path, name)
    about_itself = isinstance(args, written.ModifyArgs) and args.scope.name == "this_behavior"
    around_self = args.each is not None and args.each.around == "self"
    return Step(
        _verb(binder, name, args, path),
        args.to == "self" or around_self or about_itself,
        None if args.each is None else binder.crowd(args.each, (*path, "each")),
        binder.conditions(args.if_self, (*path, "if_self")),
        binder.conditions(args.if_target, (*path, "if_target")),
    )


def _verb(binder: Binder, name: str, args: written.Args, path: KeyPath) -> Verb:
    def slot(key: str) -> int:
        return binder.slot(getattr(args, key), (*path, key))

    match args:
        case written.DamageArgs():
            return health.Damage(binder.amount(args, path), args.pierces)
        case written.AmountArgs():
            return (health.Heal if name == "heal" else health.Shield)(binder.amount(args, path))
        case written.MoveArgs():
            return motion.Move(args.way == "toward", slot("cells"))
        case written.SlideArgs():
            return (motion.Push if name == "push" else motion.Pull)(slot("cells"))
        case written.SummonArgs():
            exists(binder.checker, (*path, "piece"), PIECE, args.piece, binder.names.pieces)
            hp = None if args.hp is None else binder.amount(args.hp, (*path, "hp"))
            return motion.Summon(args.piece, slot("count"), hp)
        case written.BuffArgs():
            kind = buffs.Buff if name == "buff" else buffs.Control
            return kind(_blueprint(binder, name, args, path), slot("rounds"))
        case written.CleanseArgs():
            return buffs.Cleanse(args.type == "bane", binder.family(args.family, (*path, "family")))
        case written.TriggerArgs():
            return buffs.Trigger(binder.family(args.family, (*path, "family")))
        case written.InsertArgs():
            loan = editing.Loan(args.at, slot("rounds"), args.one_use)
            return editing.Insert(_blueprint(binder, name, args, path), loan)
        case written.ReplaceArgs():
            choice = _choice(binder, args.entry, path)
            return editing.Replace(choice, _blueprint(binder, name, args, path))
        case written.CopyArgs():
            loan = editing.Loan(args.at, slot("rounds"), args.one_use)
            return editing.Copy(_choice(binder, args.entry, path), args.way == "teach", loan)
        case written.ReorderArgs():
            return editing.Reorder(_choice(binder, args.entry, path), args.at)
        case written.GrantArgs():
            return turns.Grant(slot("actions"), args.at == "front")
        case written.ModifyArgs():
            return _modify(binder, args, path)
        case written.AdjustArgs():
            return values.Adjust(args.field, _operation(binder, args, path))
    return _WITHOUT_ARGUMENTS[name]()


def _blueprint(
    binder: Binder, verb: str, args: written.BlueprintArgs, path: KeyPath
) -> editing.Blueprint:
    behaviors = binder.names.behaviors
    exists(binder.checker, (*path, "behavior"), BEHAVIOR, args.behavior, behaviors)
    placed = behaviors.get(args.behavior)
    if placed is not None:
        kinds, wanted = _PLACES[verb]
        if (placed.type or placed.kind) not in kinds:
            cause = Text(
                "`{verb}` needs {wanted}, not `{id}`", "`{verb}` 需要{wanted}，而 `{id}` 不是"
            )
            binder.fault(
                (*path, "behavior"), cause.fill(verb=verb, wanted=wanted, id=args.behavior)
            )
        for term in args.with_:
            has_term(binder.checker, (*path, "with", term), args.behavior, term, placed.terms)
    terms = {
        term: binder.amount(value, (*path, "with", term)) for term, value in args.with_.items()
    }
    return editing.Blueprint(args.behavior, terms)


def _choice(binder: Binder, model: written.EntryChoiceModel, path: KeyPath) -> EntryChoice:
    family = binder.family(model.family, (*path, "entry", "family"))
    return EntryChoice(model.rule or "family", family)


def _operation(binder: Binder, args: written.OperationArgs, path: KeyPath) -> values.Operation:
    name = args.operation()
    return values.Operation(name, binder.amount(getattr(args, name), (*path, name)))


def _modify(binder: Binder, args: written.ModifyArgs, path: KeyPath) -> Verb:
    if binder.model.target is None and not args.given("to", "each"):
        binder.fault(
            path,
            Text("a result needs a target rule", "结果必须写明目标规则"),
            Text(
                "Give the recipe a `target`, or the step a `to`",
                "请给配方写 `target`，或给步骤写 `to`",
            ),
        )
    scope = values.SCOPES[args.scope.name or "family"]
    at_field = (*path, "field")
    if scope == values.THIS_BEHAVIOR:
        has_term(binder.checker, at_field, binder.recipe_id, args.field, binder.model.terms)
    elif scope != values.PIECE:
        exists(binder.checker, at_field, TERM, args.field, binder.names.terms)
    elif not exists(binder.checker, at_field, Text("attribute", "属性"), args.field, ATTRIBUTES):
        scope = values.THIS_BEHAVIOR  # Any scope will do for a recipe that is being refused.
    timed = args.lasts not in ("battle", "source")
    return values.Modify(
        scope,
        binder.family(args.scope.family, (*path, "scope", "family")),
        _operation(binder, args, path),
        ResultRule(
            args.field,
            args.mode == "accumulate",
            binder.slot(args.lasts, (*path, "lasts")) if timed else NO_SLOT,
            args.lasts == "source",
        ),
    )
