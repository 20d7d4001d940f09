"""Every list of a match's state. Each part has three functions, side by side:

- `fork_*` copies it for looking ahead, and shares nothing that can change;
- `*_to_data` gives it as plain data, secrets included, for saves and for comparing;
- `*_from_data` takes that data over. Older saves lack a newer field, so read one with `get`.

They are written out because that is far quicker than a generic copy.
tests/forest/test_state.py fails when one of them misses a field.
"""
