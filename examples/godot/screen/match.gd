# Shows a view, with one button for each of its legal commands.
extends HBoxContainer

signal chosen(command)
signal again

const Aim := preload("res://screen/aim.gd")
const Commands := preload("res://screen/commands.gd")
const Lines := preload("res://screen/lines.gd")
const Places := preload("res://client/places.gd")
const Readouts := preload("res://text/readouts.gd")
const Tale := preload("res://text/tale.gd")

const NUMBERED_ROWS := 9
const ROW_HEIGHT := 32  # With or without a button, so that nothing jumps.

var _view := {}
var _aim := {}
var _taken_keys := []

onready var _bag := $Left/Bag/Scroll/Rows
onready var _encounter := $Middle/Encounter
onready var _ending := $Middle/Ending
onready var _journal := $Right/Journal/Rows/Scroll
onready var _verbs := $Middle/Verbs


# Godot 3's Tab only moves a focus that something already has.
func _unhandled_key_input(event: InputEventKey) -> void:
	if event.is_action_pressed("ui_focus_next") and visible and _verbs.get_child_count():
		_verbs.get_child(0).grab_focus()


func show_view(view: Dictionary, events: Array, first_new: int) -> void:
	_view = view
	$Left/Self/Lines.show_lines(Readouts.own_state(view))
	$Middle/Clock.show_lines([[Readouts.clock(view), Look.TEXT]] + Tale.countdown(view))
	$Middle/Senses.visible = not view.over and view.encounter == null
	var quest := Tale.quest(view)
	$Right/Quest.visible = not quest.empty()
	$Right/Quest/Scroll/Lines.show_lines(quest)
	$Right/Journal/Rows/Title.text = Words.of("journal")
	_journal.get_node("Lines").show_lines(Tale.journal(events, first_new))
	_take_aim({})
	_show_encounter(view)
	_ending.visible = view.over
	if view.over:
		_ending.get_node("Rows/Lines").show_lines(Tale.ending(view, events))
		_ending.get_node("Rows/Again").text = Words.of("play_again")


# With an empty aim, the usual buttons show.
func _take_aim(aim: Dictionary) -> void:
	_aim = aim
	_taken_keys = []
	$Middle/Map.show_view(_view, aim)
	$Middle/Senses.show_lines(Readouts.aiming(_view, aim) if aim else Readouts.senses(_view))
	_empty(_verbs)
	if aim:
		_show_aiming()
	else:
		_show_verbs(_view)
	_show_bag(_view)


func _show_aiming() -> void:
	for way in Places.STEPS:
		var shift := Commands.keyed(Words.of("aim", [Words.of(way)]), Commands.KEYS[way])
		_add_verb(_aiming(shift, Aim.shifted(_view, _aim, Places.STEPS[way])))
	_add_verb(_button(_view, _aim, ["Enter"]))
	_add_verb(_aiming(Commands.keyed(Words.of("cancel"), ["Escape"]), {}))


func _show_verbs(view: Dictionary) -> void:
	_verbs.visible = not view.over
	for command in view.legal:
		if not command.has("item"):
			_add_verb(_button(view, command, Commands.usual_keys(view, command)))


func _add_verb(button: Button) -> void:
	button.size_flags_horizontal = SIZE_EXPAND_FILL
	button.clip_text = true
	_verbs.add_child(button)


func _show_bag(view: Dictionary) -> void:
	_empty(_bag)
	_bag.add_child(_column([[Words.of("bag"), Look.AMBER]]))
	var number := 0
	for id in view.items:
		if view.me.bag.get(id):
			var item: Dictionary = view.items[id]
			var acts: bool = item.slot or item.trap or item.effects
			number += int(acts)
			_show_item(view, id, [str(number)] if acts and number <= NUMBERED_ROWS else [])
	if view.me.bag.empty():
		_bag.add_child(_column([[Words.of("empty_bag"), Look.MUTED]]))


func _show_item(view: Dictionary, id: String, keys: Array) -> void:
	var title: String = Words.item(view, id)
	if view.me.bag[id] > 1:
		title += " ×%d" % view.me.bag[id]
	var row := HBoxContainer.new()
	row.rect_min_size.y = ROW_HEIGHT
	row.add_child(_column([[title, Look.GREEN if id in view.me.equipment.values() else Look.TEXT]]))
	var verbs := []  # All the rooms that it can be aimed at share a button.
	for command in view.legal:
		if command.get("item") == id and not command.do in verbs:
			verbs.append(command.do)
			row.add_child(_button(view, {"do": command.do, "item": id}, keys))
	_bag.add_child(HSeparator.new())
	_bag.add_child(row)
	_bag.add_child(_column([[Readouts.item_traits(view, id), Look.MUTED]] + Readouts.effects(view, id)))


func _show_encounter(view: Dictionary) -> void:
	_encounter.visible = view.encounter != null and not view.over
	if not _encounter.visible:
		return
	var fight: Dictionary = view.encounter
	_encounter.get_node("Rows/Heading").show_lines([
		[Words.of("exchange", [fight.round]), Look.AMBER],
		[Words.of("forced") if fight.forced and not fight.can_retreat else "", Look.MUTED],
	])
	var sides := _encounter.get_node("Rows/Sides")
	sides.get_node("Mine").show_lines(Readouts.fighter(view, view.me, fight.my_odds))
	sides.get_node("Theirs").show_lines(Readouts.fighter(view, fight.opponent, fight.their_odds))


# Of two commands with one key, such as two targets, the first has it.
func _button(view: Dictionary, command: Dictionary, keys: Array) -> Button:
	var is_free: bool = keys.empty() or not keys[0] in _taken_keys
	_taken_keys += keys
	var button := Commands.button(view, command, keys if is_free else [])
	if not command.has("to") and command.has("item") and Aim.choices(view, command):
		return _aiming(button, Aim.first(view, command))
	# warning-ignore:return_value_discarded
	button.connect("pressed", self, "_choose", [command])
	return button


func _aiming(button: Button, aim: Dictionary) -> Button:
	# warning-ignore:return_value_discarded
	button.connect("pressed", self, "_take_aim", [aim])
	return button


func _choose(command: Dictionary) -> void:
	emit_signal("chosen", command)


func _scroll_to_news() -> void:
	yield(get_tree(), "idle_frame")  # The scroll bar learns the new height a frame later.
	_journal.scroll_vertical = int(_journal.get_v_scrollbar().max_value)


func _on_again_pressed() -> void:
	emit_signal("again")


func _column(lines: Array) -> Lines:
	var column := Lines.new()
	column.size_flags_horizontal = SIZE_EXPAND_FILL
	column.alignment = ALIGN_CENTER
	column.show_lines(lines)
	return column


static func _empty(parent: Node) -> void:
	for child in parent.get_children():
		parent.remove_child(child)
		child.queue_free()
