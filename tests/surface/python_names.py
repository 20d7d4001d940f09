"""The public Python names, one fact to a line, and the same on both cores."""

import dataclasses
import enum
import inspect
import typing
from functools import cached_property
from types import ModuleType

import gymnasium

from turnwright import api, envs

# The API makes these. A program reads them and never calls them.
NOT_CALLED = {"Battle", "Bot", "Content", "Match", "Run"}
# The only dataclasses that a program makes.
CALLED = (
    *(api.Text, api.forest.Command, api.autochess.Command, api.autochess.Team, api.autochess.Unit),
    *(api.autochess.Growth, api.autochess.Boost, api.autochess.Gift),
)


class Implied(str):
    """True, but said once already under a public name. Naming a class thus breaks no promise."""


def python_lines():
    for module in (api, envs):
        yield from _module(module)
    for name, spec in gymnasium.registry.items():
        if spec.namespace == "turnwright":
            env = gymnasium.envs.registration.load_env_creator(spec.entry_point)
            yield from _parameters(f"gymnasium {name}", env)
            yield from _environment(f"gymnasium {name}", env())
            yield from (f"gymnasium {name} renders {m}" for m in env.metadata["render_modes"])


def _environment(place, env):
    """The sizes follow the content, so only the order of the parts and of the verbs is pinned."""
    verbs = dict.fromkeys(name.split()[0] for name in env.action_names)
    yield from (f"{place} action {verb} at {index}" for index, verb in enumerate(verbs))
    yield f"{place} observes {' '.join(env.observation_parts)}"


def _module(module):
    for name in module.__all__:
        thing, place = getattr(module, name), f"python {module.__name__}.{name}"
        yield place
        if isinstance(thing, ModuleType):
            yield from _module(thing)
        elif isinstance(thing, type):
            yield from _class(place, thing)
        else:
            yield from _function(place, thing)


def _class(place, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{place}.{member.name} = {member.value!r}" for member in kind)
    elif issubclass(kind, Exception):
        yield from (f"{place} is a {base.__name__}" for base in kind.__mro__[1:-3])
    elif dataclasses.is_dataclass(kind):
        yield from _fields(place, kind, is_called=issubclass(kind, CALLED))
    else:
        if kind.__name__ not in NOT_CALLED:
            yield from _parameters(place, kind)
        for name, member in vars(kind).items():
            if not name.startswith("_") and (function := _function_of(member)):
                yield f"{place}.{name}"
                yield from _function(f"{place}.{name}", function)


def _function_of(member):
    if isinstance(member, property | cached_property):
        return member.fget if isinstance(member, property) else member.func
    return member if inspect.isfunction(member) else None


def _fields(place, kind, is_called=False):
    for index, field in enumerate(dataclasses.fields(kind)):
        default = "" if field.default is dataclasses.MISSING else f" = {field.default!r}"
        yield f"{place}.{field.name}" + (f" at {index}{default}" if is_called else "")
        yield from _reached(f"{place}.{field.name}", field.type)


def _function(place, function):
    yield from _parameters(place, function)
    yield from _reached(f"{place} ->", function.__annotations__.get("return"))


def _parameters(place, function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for index, each in enumerate(parameters):
        where = f"at {index}" if each.kind is each.POSITIONAL_OR_KEYWORD else each.kind.description
        default = "" if each.default is each.empty else f" = {each.default!r}"
        yield f"{place}({each.name} {where}{default})"


def _reached(place, annotation):
    """A class that is only handed out is pinned by the way to it, since its name is not public."""
    for part in typing.get_args(annotation):
        yield from _reached(place, part)
    named = {getattr(m, n) for m in (api, api.forest, api.autochess) for n in m.__all__}
    if dataclasses.is_dataclass(annotation):
        lines = _fields(place, annotation)
        yield from map(Implied, lines) if annotation in named else lines
