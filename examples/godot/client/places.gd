# The API's positions and directions as vectors. North is up.
extends Reference

const STEPS := {
	"north": Vector2.UP, "west": Vector2.LEFT, "south": Vector2.DOWN, "east": Vector2.RIGHT
}


static func cell(at: Array) -> Vector2:
	return Vector2(at[0], at[1])


static func direction(from: Array, to: Array) -> String:
	for name in STEPS:
		if cell(from) + STEPS[name] == cell(to):
			return name
	return "here"


# The entry of a list such as `rooms` or `doomed` that is about this place, or {}.
static func entry_at(entries: Array, place: Vector2) -> Dictionary:
	for entry in entries:
		if cell(entry.at) == place:
			return entry
	return {}
