"""Plays behind a page's back, and not through Playwright, whose requests pass another process."""

from urllib.parse import urljoin

import httpx

from tests.store.playing import Player


def seat_behind(page, kind, ticket):
    """The ticket's seat on the page's server. `kind` is "run" or "forest"."""
    server = httpx.Client(
        base_url=urljoin(page.url, "/"),
        limits=httpx.Limits(max_keepalive_connections=0),  # So there is nothing to close.
        timeout=60,
        trust_env=False,
        verify=False,  # It is plain HTTP, and loading the certificates is slow.
    )
    return Player(server, kind, ticket["id"], ticket["token"])
