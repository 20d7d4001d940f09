"""Answers that are JSON already. FastAPI would check and encode them on the event loop."""

from collections.abc import Callable

from fastapi import Response

from turnwright.play.elsewhere import Elsewhere, Given, as_json


def json_answer(body: bytes | str) -> Response:
    return Response(body, media_type="application/json")


def job_answer(
    elsewhere: Elsewhere, job: Callable[Given, object], /, *args: Given.args, **kwargs: Given.kwargs
) -> Response:
    return json_answer(elsewhere(as_json, job, *args, **kwargs))
