"""What hosts `play` inside a published site. It runs under Pyodide, for `web/engine`."""
