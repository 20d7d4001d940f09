# Loaded beside the real scene. It turns the test's orders into input events, and tells what shows.
extends Node

var _test := StreamPeerTCP.new()


func _ready() -> void:
	OS.low_processor_usage_mode_sleep_usec = 500
	# warning-ignore:return_value_discarded
	_test.connect_to_host("127.0.0.1", int(OS.get_environment("DRIVER_PORT")))
	while _test.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		yield(get_tree(), "idle_frame")
	_test.set_no_delay(true)
	while _test.get_status() == StreamPeerTCP.STATUS_CONNECTED:
		yield(_settled(), "completed")
		_test.put_utf8_string(to_json(_screen()))
		var order: Dictionary = parse_json(_test.get_utf8_string())
		if order.do == "quit":
			break
		var working = callv("_" + order.do, order.arguments)
		if working is GDScriptFunctionState:
			yield(working, "completed")
	get_tree().quit()


func _settled() -> void:
	var quiet := 0
	while quiet < 2:
		yield(get_tree(), "idle_frame")
		quiet = 0 if _is_asking() else quiet + 1
		# Frames cost processor time, which the server needs while it answers.
		OS.low_processor_usage_mode_sleep_usec = 500 if quiet else 4000


func _is_asking() -> bool:
	for path in ["Seat", "Rows/Start/Api"]:
		if get_tree().current_scene.get_node(path).get_child_count():
			return true
	return false


func _screen() -> Dictionary:
	var screen := {"labels": [], "buttons": []}
	_read(get_tree().current_scene, screen)
	return screen


func _read(node: Node, screen: Dictionary) -> void:
	if not (node is Control and node.visible):
		return
	if node is Label:
		screen.labels.append(node.text)
	elif node is Button:
		var command = node.get_meta("command") if node.has_meta("command") else null
		screen.buttons.append({"text": node.text, "path": node.get_path(), "command": command})
	for child in node.get_children():
		_read(child, screen)


func _press(keys: Array) -> void:
	for key in keys:
		_strike(OS.find_scancode_from_string(key), 0)


func _fill(name: String, text: String) -> void:
	var field: LineEdit = get_tree().current_scene.find_node(name)
	_click_at(field.get_global_rect().position + field.rect_size / 2)
	field.select_all()
	for letter in text:
		_strike(KEY_UNKNOWN, ord(letter))


func _click(path: String) -> void:
	var button: Button = get_node(path)
	if button.focus_mode != Control.FOCUS_NONE:
		button.grab_focus()  # Scrolls the bag to it.
	yield(get_tree(), "idle_frame")
	_click_at(button.get_global_rect().position + button.rect_size / 2)


func _click_room(x: float, y: float) -> void:
	var map: Control = get_tree().current_scene.find_node("Map")
	_click_at(map.rect_global_position + map.point_of(Vector2(x, y)))


func _hurry(factor: float) -> void:
	Engine.time_scale = factor


func _strike(scancode: int, unicode: int) -> void:
	for pressed in [true, false]:
		var event := InputEventKey.new()
		event.scancode = scancode
		event.unicode = unicode
		event.pressed = pressed
		get_tree().input_event(event)


func _click_at(point: Vector2) -> void:
	var in_window: Vector2 = get_viewport().get_final_transform().xform(point)
	var motion := InputEventMouseMotion.new()
	motion.position = in_window
	get_tree().input_event(motion)
	for pressed in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = BUTTON_LEFT
		event.position = in_window
		event.pressed = pressed
		get_tree().input_event(event)
