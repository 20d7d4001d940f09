"""Lists the workbench's routes."""

from turnwright.server.workbench import (
    entries,
    history,
    manifest,
    maps,
    pictures,
    publishing,
    scenarios,
    sheets,
)

ROUTERS = [
    part.router
    for part in (entries, history, pictures, manifest, maps, publishing, scenarios, sheets)
]
