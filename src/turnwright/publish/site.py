"""What a published site consists of."""

import json
from pathlib import Path

from turnwright.packs.content import Content
from turnwright.play.branding import branded
from turnwright.publish.baking import baked_modules, built_games, fixed_answers
from turnwright.publish.inventory import Files
from turnwright.publish.naming import own_name
from turnwright.publish.offline import as_release
from turnwright.publish.pages import for_static_hosts, players_files
from turnwright.publish.python_files import gzipped, python_files


def site_files(content: Content, runtime: Path) -> Files:
    """By their paths in the site. `runtime` has Pyodide's files and pydantic-core's wheel."""
    games = content.identity["games"]
    files = players_files(games)
    files = branded(files, content.identity)
    files = for_static_hosts(files, games, runtime)
    files |= content.gallery.files()
    files["shell/transport.js"] = b'export { send } from "../engine/client.js";\n'
    files |= python_files(runtime, baked_modules(content))
    files["engine/built.bin"] = gzipped(built_games(content))  # By now, its cards are appraised.
    files["engine/content.json"] = json.dumps(content.data, ensure_ascii=False).encode()
    about = {"fixed": fixed_answers(content), "name": own_name(content.identity)}
    files["engine/site.js"] = f"export const site = {json.dumps(about)};\n".encode()
    return as_release(files, content)
