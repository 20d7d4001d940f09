"""A view as numbers, and its legal commands by number: what a learning agent plays with.

It lives beside the rules to be compiled. docs/agents.md promises each part's order and meaning.
"""
