# Frozen: every release must open this pack as it stands. Never edit it to make a test pass.
format: 1
