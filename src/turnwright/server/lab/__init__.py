"""The lab page's private routes, and its jobs."""
