// Starts Pyodide from the files that publish/python_files.py writes.

/** @typedef {{mkdirTree: (path: string) => void, writeFile: (path: string, data: Uint8Array, options: object) => void}} Disk */

const GZIP_MARK = [0x1f, 0x8b];
const FOLDER = "/python/";
const NEWLINE = 10;
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

/** @param {string} path */
const address = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * The page fetches it, in `downloads.js`, or has it from an earlier worker. Null if the page does not list it.
 * @param {string} wanted
 * @returns {Promise<Blob | WebAssembly.Module | null>}
 */
function fromPage(wanted) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ wanted }, { transfer: [port2] });
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    port1.onmessageerror = () => resolve(null);
  });
}

/**
 * @param {string} path
 * @param {unknown} given by the page
 */
async function unzipped(path, given) {
  const file = given instanceof Blob ? given : await fetched(path);
  const first = new Uint8Array(await file.slice(0, GZIP_MARK.length).arrayBuffer());
  const isZipped = GZIP_MARK.every((byte, place) => first[place] === byte);
  return isZipped ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
}

/** @param {string} path */
async function fetched(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response.blob();
}

/**
 * A file of the site, unzipped.
 * @param {string} path
 */
export async function download(path) {
  return new Uint8Array(await new Response(await unzipped(path, await fromPage(path))).arrayBuffer());
}

/**
 * A page's workers share one module, and so whatever the browser has optimised in it.
 * @param {string} path
 */
async function compiled(path) {
  const given = await fromPage(path);
  if (given instanceof WebAssembly.Module) return given;
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(await unzipped(path, given), { headers }));
  try {
    postMessage({ compiled: path, module });
  } catch {
    // The next worker compiles its own.
  }
  return module;
}

/**
 * It needs no media type from the host.
 * @param {Uint8Array<ArrayBuffer>} source
 */
async function imported(source) {
  const made = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(made).finally(() => URL.revokeObjectURL(made));
}

/**
 * @param {Uint8Array} bundle as publish/browser/bundles.py describes
 * @param {Disk} disk
 */
function unpack(bundle, disk) {
  let start = bundle.indexOf(NEWLINE) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bundle.subarray(0, start)));
  const paths = Object.keys(sizes);
  for (const parent of new Set(paths.map((path) => path.replace(/[^/]*$/, "")))) disk.mkdirTree(FOLDER + parent);
  for (const path of paths) disk.writeFile(FOLDER + path, bundle.subarray(start, (start += sizes[path])), { canOwn: true });
}

export async function startPyodide() {
  const [{ loadPyodide }, glue, module, lock, ...bundles] = await Promise.all([
    download("runtime/pyodide.mjs.bin").then(imported),
    download("runtime/pyodide.asm.mjs.bin").then(imported),
    compiled("runtime/pyodide.asm.wasm.bin"),
    download("runtime/pyodide-lock.json.bin"),
    download("runtime/libraries.bin"),
    download("engine/code.bin"),
  ]);
  // Pyodide insists on fetching and compiling its wasm, and on a standard library, which is in the bundles here.
  const [plainFetch, { instantiateStreaming }] = [fetch, WebAssembly];
  globalThis.fetch = async () => new Response(EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module, instance: await WebAssembly.instantiate(module, imports) });
  try {
    return await loadPyodide({
      indexURL: address("runtime/"),
      createPyodideModule: glue.default,
      lockFileContents: new TextDecoder().decode(lock),
      env: { PYTHONPATH: FOLDER, PYDANTIC_DISABLE_PLUGINS: "__all__" },
      fsInit: async (/** @type {Disk} */ disk) => bundles.forEach((bundle) => unpack(bundle, disk)),
    });
  } finally {
    globalThis.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
