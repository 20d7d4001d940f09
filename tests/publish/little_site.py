"""A release whose worker starts no Python: its page shows what each kind of file says."""

import random
from functools import cache

from playwright.sync_api import expect

from turnwright.publish.offline import as_release
from turnwright.publish.pages import players_files
from turnwright.publish.policy import SITE_POLICY

RUNTIME = "runtime/large.bin"
_PAGE = f"""<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{SITE_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Little</title>
<link rel="icon" href="shell/icon.svg"><link rel="stylesheet" href="shell/shell.css">
<script src="shell/gate.js"></script><script type="module" src="main.js"></script>
</head><body><div id="app"></div></body></html>"""
_MAIN = """
import { Thread } from "./engine/thread.js";
import { whileLoading } from "./engine/loading.js";
import { word } from "./word.js";
window.fromWorker = () => whileLoading(new Thread().run({}));
window.fromLate = async () => (await import("./late.js")).word;
document.getElementById("app").textContent = `${word} ${await fromWorker()}`;
"""
_WORKER = """
import { download } from "./pyodide.js";
import { word } from "../word.js";
onmessage = async () => {
  await download("runtime/large.bin");
  const content = new TextDecoder().decode(await download("engine/content.json"));
  postMessage({ outcome: `${word} ${content}` });
};
"""
_KEPT = """async () => {
  const kept = {};
  for (const name of await caches.keys()) {
    kept[name] = (await (await caches.open(name)).keys()).map(({ url }) => url);
  }
  return kept;
}"""


@cache
def _shared():
    wanted = ("shell/", "engine/")
    files = {path: data for path, data in players_files([]).items() if path.startswith(wanted)}
    # Four bits a byte, so that a host can halve it.
    return files | {RUNTIME: random.Random(1).randbytes(1_000_000).hex().encode()}


def little_site(content, word):
    said = f'export const word = "{word}";'
    own = {"index.html": _PAGE, "main.js": _MAIN, "engine/worker.js": _WORKER}
    own |= {"word.js": said, "late.js": said, "engine/content.json": word}
    return as_release(_shared() | {path: text.encode() for path, text in own.items()}, content)


def upload(host, files, at="game"):
    host.changed |= {f"/{at}/{path}": data for path, data in files.items()}
    return f"{host.origin}/{at}/index.html"


def assert_shows(page, word):
    expect(page.locator("#app")).to_have_text(f"{word} {word} {word}")
    expect(page.locator("#loading")).to_be_hidden()


def wait_until_kept(page):
    page.evaluate(
        """async () => {
          const { shelf } = await import(document.querySelector('[src*="arrival.js"]').src
            .replace(/arrival.*/, "downloads.js"));
          for (let tries = 0; tries < 2400; tries += 1) {
            if (navigator.serviceWorker.controller?.scriptURL.startsWith(shelf.folder)) return;
            await new Promise((done) => setTimeout(done, 50));
          }
          throw new Error("no service worker took over");
        }"""
    )


def kept(page):
    """The addresses in each of the origin's caches."""
    return page.evaluate(_KEPT)
