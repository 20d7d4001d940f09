# A button that its keys press too, while it shows. So keys and buttons cannot disagree.
extends Button

export var keys := PoolStringArray()  # As Godot names them: "E", "Up", "Space".


# Before the GUI, which would take the arrows and Space for itself.
func _input(event: InputEvent) -> void:
	if event is InputEventKey and event.pressed and is_visible_in_tree():
		if not (event.control or event.alt or event.meta) and _is_mine(event.scancode):
			get_tree().set_input_as_handled()
			if not event.echo:
				emit_signal("pressed")


func _is_mine(scancode: int) -> bool:
	return OS.get_scancode_string(scancode) in keys
