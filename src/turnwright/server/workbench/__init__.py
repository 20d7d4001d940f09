"""The workbench's private routes, which read and change the server's pack."""
