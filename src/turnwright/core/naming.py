"""The names under which classes appear in JSON."""

import re
from functools import cache


@cache
def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
