// Starts Pyodide, and the `Engine` of publish/browser/engine.py in it.

import { download, startPyodide } from "./pyodide.js";

/**
 * @typedef {{start_over: (headings: string) => void, take: (key: string, record: string) => void,
 *   answer: (request: string, body: Uint8Array) => string}} PythonEngine
 */

const START = `
from types import SimpleNamespace
from turnwright.publish.browser.engine import Engine
def start(content):
    engine = Engine(content.to_bytes())
    answer = lambda request, body: engine.answer(request, body.to_bytes())
    return SimpleNamespace(start_over=engine.start_over, take=engine.take, answer=answer)
start`;

/** @returns {Promise<PythonEngine>} */
export async function startPython() {
  const [pyodide, content] = await Promise.all([startPyodide(), download("engine/content.json")]);
  return pyodide.runPython(START)(content);
}
