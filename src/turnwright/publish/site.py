"""What a published site consists of."""

import json
from pathlib import Path

from turnwright.packs.content import Content
from turnwright.play.branding import branded
from turnwright.play.directory import all_routes
from turnwright.publish.naming import own_name
from turnwright.publish.python_files import python_files

_WEB = Path(__file__).parents[1] / "web"
_DESIGNERS_PAGES = ("lab", "workbench")

Files = dict[str, bytes]


def site_files(content: Content, runtime: Path) -> Files:
    """By their paths in the site. `runtime` has Pyodide's files and pydantic-core's wheel."""
    pages = (path.relative_to(_WEB) for path in sorted(_WEB.rglob("*")) if path.is_file())
    files = {
        page.as_posix(): (_WEB / page).read_bytes()
        for page in pages
        if page.parts[0] not in _DESIGNERS_PAGES and page.suffix != ".ts"
    }
    files = branded(files, content.identity)
    files["shell/transport.js"] = b'export { send } from "../engine/client.js";\n'
    files |= python_files(runtime)
    files["engine/content.json"] = json.dumps(content.data, ensure_ascii=False).encode()
    long_routes = [f"{route.method} {route.path}" for route in all_routes() if route.long]
    about = {"long": long_routes, "name": own_name(content.identity)}
    files["engine/site.js"] = f"export const site = {json.dumps(about)};\n".encode()
    return files
