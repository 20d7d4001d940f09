"""What routes of several kinds take: a seed, or a JSON body."""

import json
import secrets

from pydantic import AfterValidator, BaseModel, ConfigDict

from turnwright.core.rng import MAX_SEED


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


def _check_writable(value: object) -> object:
    # Python reads NaN and half a surrogate pair from JSON. Each raises a ValueError here.
    json.dumps(value, allow_nan=False, ensure_ascii=False, default=vars).encode()
    return value


# For a part of a body that no model checks, and that a file or an answer may quote.
WRITABLE = AfterValidator(_check_writable)


def secret_seed() -> int:
    return secrets.randbelow(MAX_SEED + 1)
