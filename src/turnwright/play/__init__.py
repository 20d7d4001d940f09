"""Games being played: seats, requests, views and errors, with no web framework."""
