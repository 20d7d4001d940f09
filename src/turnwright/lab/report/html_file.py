"""A report as one HTML file that needs no network. It is drawn by the lab page's own scripts."""

import gzip
import json
from base64 import b64encode
from html import escape
from itertools import chain, islice, zip_longest
from typing import Any, Final

from turnwright.lab.report.links import linked_replay
from turnwright.lab.report.page_files import import_map, plotly_script, style_sheet
from turnwright.lab.report.view import plain
from turnwright.packs.content import Content
from turnwright.records.replay.file import replay_bytes
from turnwright.records.replay.log import replay_log

MAX_EMBEDDED_BYTES: Final = 4 * 2**20
MAX_EMBEDDED_REPLAYS: Final = 24

_SHEETS = ("shell/shell.css", "lab/report.css")
_SCRIPT = "lab/file.js"
_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{sheets}</style>
<script type="importmap">{modules}</script>
</head>
<body>
<div id="app"></div>
<noscript>This report needs JavaScript. 这份报告需要启用 JavaScript。</noscript>
<script id="report" type="application/json">{report}</script>
<script>{plotly}</script>
<script type="module">import "{script}";</script>
</body>
</html>
"""


def report_html(view: dict[str, Any], content: Content) -> str:
    report = {**view, "embedded": _embedded(view, content)}
    return _PAGE.format(
        title=escape(view["title"]["en"]),
        sheets="".join(map(style_sheet, _SHEETS)),
        # With no "<" left, no name can end the script element.
        report=json.dumps(report, ensure_ascii=False).replace("<", "\\u003c"),
        plotly=plotly_script().read_text(encoding="utf-8"),
        modules=json.dumps(import_map(_SCRIPT)),
        script=_SCRIPT,
    )


def _embedded(view: dict[str, Any], content: Content) -> dict[str, Any]:
    """By link, the log and the replay file. Sections take turns, so that each has some."""
    by_section = ([found["link"] for found in part["findings"]] for part in view["sections"])
    links = dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*by_section))))
    embedded, room = {}, MAX_EMBEDDED_BYTES
    for link in islice(links, MAX_EMBEDDED_REPLAYS):
        replay = linked_replay(link, content)
        packed = gzip.compress(replay_bytes(replay), compresslevel=6, mtime=0)
        entry = {"log": plain(replay_log(replay)), "file": b64encode(packed).decode()}
        room -= len(json.dumps(entry, ensure_ascii=False).encode())
        if room < 0:
            break
        embedded[link] = entry
    return embedded
