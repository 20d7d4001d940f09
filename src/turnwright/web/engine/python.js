// Starts Pyodide, and the `Engine` of publish/browser/engine.py in it.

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
  const address = (/** @type {string} */ path) => new URL(path, import.meta.url).href;
  const fetched = async (/** @type {string} */ path) => (await fetch(address(path))).arrayBuffer();
  const [code, content] = [fetched("python.zip"), fetched("content.json")];
  const { loadPyodide } = await import(address("../runtime/pyodide.mjs"));
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await code, "zip");
  return pyodide.runPython(START)(new Uint8Array(await content));
}
