# Statuses, which effects put on characters. `turns` counts the bearer's own turns.
