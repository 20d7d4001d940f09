// Starts Pyodide, and the `Engine` of publish/browser/engine.py in it.

import { download, startPyodide } from "./pyodide.js";

/**
 * @typedef {{start_over: (headings: string) => void, take: (key: string, record: string) => void, work: () => boolean,
 *   answer: (request: string, body: Uint8Array) => import("./thread.js").Outcome}} PythonEngine
 */

// Most of what a start makes is kept, and the collector would scan it again and again.
const START = `
import gc
gc.set_threshold(50_000)
from turnwright.publish.browser.generated import use_bytecode
use_bytecode()
from types import SimpleNamespace
from pyodide.ffi import to_js
from turnwright.publish.browser.engine import Engine
def start(content, built):
    engine = Engine(content.to_bytes(), built.to_bytes())
    answer = lambda request, body: to_js(engine.answer(request, body.to_bytes()))
    return SimpleNamespace(start_over=engine.start_over, take=engine.take, work=engine.work, answer=answer)
start`;

/** @returns {Promise<PythonEngine>} */
export async function startPython() {
  const [pyodide, ...content] = await Promise.all([startPyodide(), ...["engine/content.json", "engine/built.bin"].map(download)]);
  const { start_over, take, work, answer } = pyodide.runPython(START)(...content);
  return { start_over, take, work, answer: (request, body) => outcomeOf(answer(request, body)) };
}

/** @param {Uint8Array} bytes which cross far sooner than a string with emoji */
function outcomeOf(bytes) {
  const text = new TextDecoder().decode(bytes);
  const end = text.indexOf("\n");
  return { ...JSON.parse(text.slice(0, end)), body: text.slice(end + 1) };
}
