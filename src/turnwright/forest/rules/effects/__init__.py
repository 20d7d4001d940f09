"""One vocabulary for what items, statuses, traps, rooms and timed events do.

A rule calls `triggers.set_off`, which only queues. The session then calls `engine.settle`.
"""
