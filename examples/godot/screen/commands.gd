# Makes a button of a command from `legal`. It knows names and keys, not what is allowed.
extends Reference

const KeyButton := preload("res://screen/key_button.gd")
const Places := preload("res://client/places.gd")

const KEYS := {
	"north": ["W", "Up"],
	"west": ["A", "Left"],
	"south": ["S", "Down"],
	"east": ["D", "Right"],
	"start_movement": ["Space"],
	"explore": ["E"],
	"hide": ["H"],
	"reload": ["L"],
	"disarm": ["T"],
	"unlock": ["U"],
	"attack": ["F"],
	"retreat": ["R"],
}


static func usual_keys(view: Dictionary, command: Dictionary) -> Array:
	if command.do == "move":
		return KEYS.get(Places.direction(view.me.at, command.to), [])
	return KEYS.get(command.get("choice", command.do), [])


static func button(view: Dictionary, command: Dictionary, keys: Array) -> Button:
	var made := keyed(_caption(view, command), keys)
	made.set_meta("command", command)
	return made


static func keyed(caption: String, keys: Array) -> Button:
	var made := KeyButton.new()
	made.text = caption
	made.keys = PoolStringArray(keys)
	if keys:
		made.text += "  [%s]" % (Words.of("space_key") if keys[0] == "Space" else keys[0])
	return made


static func _caption(view: Dictionary, command: Dictionary) -> String:
	if command.has("choice"):
		return Words.of("choose_" + command.choice)
	var details := []
	if command.has("to") and not command.has("item"):
		details = [Words.of(Places.direction(view.me.at, command.to))]
	elif command.has("target"):
		details = [Words.character(view, command.target)]
	return Words.of("do_" + command.do, details)
