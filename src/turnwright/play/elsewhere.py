"""Long work is a job: a function at the top of a module, from plain data to plain data.

Compiled classes cannot cross between processes, so a job takes its content as data, and `rebuild`s
it. Whoever hosts the games decides where jobs run.
"""

from collections.abc import Callable
from typing import ParamSpec, Protocol, TypeVar

from pydantic_core import to_json

Given = ParamSpec("Given")
Made = TypeVar("Made")


class Elsewhere(Protocol):
    def __call__(
        self, job: Callable[Given, Made], /, *args: Given.args, **kwargs: Given.kwargs
    ) -> Made:
        """Waits for the job, and gives its result or raises its `TurnwrightError`."""


def right_here(job: Callable[Given, Made], /, *args: Given.args, **kwargs: Given.kwargs) -> Made:
    return job(*args, **kwargs)


def as_json(job: Callable[Given, object], /, *args: Given.args, **kwargs: Given.kwargs) -> bytes:
    """A job that encodes another's result, since that too is long work for a large record."""
    return to_json(job(*args, **kwargs))
