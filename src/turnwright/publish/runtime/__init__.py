"""Pyodide and the libraries that a site runs on: pinned, fetched once and cached."""
