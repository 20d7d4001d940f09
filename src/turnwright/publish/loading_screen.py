"""What a published page shows before any script has run. `web/engine/loading.js` goes on."""

import re
from html import escape

from turnwright.packs.identity import Identity
from turnwright.packs.pictures.gallery import FOLDER

_APP = '<div id="app"></div>'
_GATE = re.compile(r'<script src="[./]*shell/gate\.js"></script>')
_FROM_FILE = """<div id="from-file" class="gate-notice">
      <p lang="en">This game cannot start from a file on your computer. To try it, run
        <code>turnwright publish OUT --preview</code>. To share it, upload the whole folder, or the
        zip, to a web host or a game portal, and open its link.</p>
      <p lang="zh-Hans">这个游戏不能直接从电脑上的文件启动。想试玩，请运行
        <code>turnwright publish OUT --preview</code>。想分享，请把整个文件夹或 zip
        上传到网站空间或游戏平台，再打开它的链接。</p>
    </div>"""
_SCREEN = """<section id="loading" aria-labelledby="loading-title">
      {cover}
      <p id="loading-title"><span lang="en">{en}</span> <span lang="zh-Hans">{zh}</span></p>
      <progress data-part="bar" max="{total}" value="0" aria-labelledby="loading-stage"></progress>
      <p data-part="stage" id="loading-stage" role="status"></p>
      <p data-part="amount" class="muted"></p>
      <button data-part="again" type="button" class="button primary" hidden></button>
    </section>"""


def with_loading_screen(page: str, top: str, identity: Identity, total_bytes: int) -> str:
    """`top` leads from the page to the site's top folder. A page with no game gets no screen."""
    gate = f'<script src="{top}shell/gate.js"></script>'
    if not _GATE.search(page):
        page = page.replace("</head>", f"  {gate}\n  </head>", 1)
    first = (
        f'<link rel="stylesheet" href="{top}engine/arrival.css">\n    {gate}'
        f'\n    <script type="module" src="{top}engine/arrival.js"></script>'
    )
    cover = identity["cover"]
    screen = _SCREEN.format(
        cover=f'<img src="{top}{FOLDER}/{cover}" alt="">' if cover else "",
        en=escape(identity["title"]["en"]),
        zh=escape(identity["title"]["zh"]),
        total=total_bytes,
    )
    page = _GATE.sub(first, page, count=1).replace("<body>", f"<body>\n    {_FROM_FILE}", 1)
    return page.replace(_APP, f"{_APP}\n    {screen}", 1)
