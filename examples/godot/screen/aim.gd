# Commands that take an item and a room. An aim is one of them, chosen but not yet sent.
extends Reference

const Places := preload("res://client/places.gd")


# What a click on the map may send: with an aim, the same item at any room, and otherwise a step.
static func choices(view: Dictionary, aim: Dictionary) -> Array:
	var found := []
	for command in view.legal:
		if command.has("to") and command.get("item") == aim.get("item"):
			if aim.empty() or command.do == aim.do:
				found.append(command)
	return found


# A throw starts at one's own room.
static func first(view: Dictionary, unaimed: Dictionary) -> Dictionary:
	var all := choices(view, unaimed)
	for command in all:
		if Places.cell(command.to) == Places.cell(view.me.at):
			return command
	return all[0]


# A passage is named by its side. A throw moves on to the nearest room that lies that way.
static func shifted(view: Dictionary, aim: Dictionary, step: Vector2) -> Dictionary:
	var from := Places.cell(aim.to if aim.do == "throw" else view.me.at)
	var best := aim
	var least := INF
	for command in choices(view, aim):
		var offset: Vector2 = Places.cell(command.to) - from
		var cost: float = abs(offset.cross(step)) * 100 + offset.dot(step)
		if offset.dot(step) > 0 and cost < least:
			best = command
			least = cost
	return best
