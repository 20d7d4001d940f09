"""The content security policy of the pages, whether the server or a static host sends them."""

PAGE_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'"
)
# Some browsers hold a page's workers to its policy, and Pyodide is WebAssembly loaded from blobs.
# In a sandboxed frame, a worker can start only from a `data:` address.
SITE_POLICY = f"{PAGE_POLICY}; script-src 'self' blob: 'wasm-unsafe-eval'; worker-src 'self' data:"
