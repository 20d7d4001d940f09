"""Answers that are JSON already. FastAPI would check and encode them on the event loop."""

from collections.abc import Callable

from fastapi import Response

from turnwright.play.elsewhere import Elsewhere, Given, as_json
from turnwright.play.messages import JSON, Answer


def response_of(answer: Answer[object]) -> Response:
    return Response(answer.body, answer.status, answer.headers, JSON)


def job_answer(
    elsewhere: Elsewhere, job: Callable[Given, object], /, *args: Given.args, **kwargs: Given.kwargs
) -> Response:
    return response_of(Answer(elsewhere(as_json, job, *args, **kwargs)))
