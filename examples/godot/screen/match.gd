# Shows a view, with one button for each of its legal commands.
extends HBoxContainer

signal chosen(command)
signal again

const Commands := preload("res://screen/commands.gd")
const Lines := preload("res://screen/lines.gd")
const Readouts := preload("res://text/readouts.gd")
const Tale := preload("res://text/tale.gd")

const NUMBERED_ROWS := 9

var _taken_keys := []

onready var _bag := $Left/Bag/Scroll/Rows
onready var _encounter := $Middle/Encounter
onready var _ending := $Middle/Ending
onready var _verbs := $Middle/Verbs


func show_view(view: Dictionary, events: Array, first_new: int) -> void:
	$Left/Self/Lines.show_lines(Readouts.own_state(view))
	$Middle/Clock.show_lines([[Readouts.clock(view), Look.TEXT]] + Tale.countdown(view))
	$Middle/Map.show_view(view)
	$Middle/Senses.show_lines(Readouts.senses(view))
	$Middle/Senses.visible = not view.over and view.encounter == null
	var quest := Tale.quest(view)
	$Right/Quest.visible = not quest.empty()
	$Right/Quest/Scroll/Lines.show_lines(quest)
	$Right/Journal/Scroll/Lines.show_lines(Tale.journal(events, first_new))
	$Right/Journal/Scroll.scroll_vertical = 0
	_taken_keys = []
	_show_verbs(view)
	_show_bag(view)
	_show_encounter(view)
	_ending.visible = view.over
	if view.over:
		_ending.get_node("Rows/Lines").show_lines(Tale.ending(view, events))
		_ending.get_node("Rows/Again").text = Words.of("play_again")


func _show_verbs(view: Dictionary) -> void:
	_empty(_verbs)
	_verbs.visible = not view.over
	for command in view.legal:
		if not command.has("item"):
			var button := _button(view, command, Commands.usual_keys(view, command))
			button.size_flags_horizontal = SIZE_EXPAND_FILL
			button.clip_text = true
			_verbs.add_child(button)


func _show_bag(view: Dictionary) -> void:
	_empty(_bag)
	var heading := _lines_in(_bag, [[Words.of("bag"), Look.AMBER]])
	var number := 0
	for id in view.items:
		if not view.me.bag.get(id):
			continue
		number += 1
		var title: String = Words.item(view, id)
		if view.me.bag[id] > 1:
			title += " ×%d" % view.me.bag[id]
		var worn: bool = id in view.me.equipment.values()
		var row := HBoxContainer.new()
		_bag.add_child(row)
		var lines := _lines_in(row, [[title, Look.GREEN if worn else Look.TEXT]])
		lines.size_flags_horizontal = SIZE_EXPAND_FILL
		lines.alignment = ALIGN_CENTER
		for command in view.legal:
			if command.get("item") == id:
				row.add_child(_button(view, command, [str(number)] if number <= NUMBERED_ROWS else []))
		row.rect_min_size.y = 32  # The same with or without a button, so that nothing jumps.
		var traits := Readouts.item_traits(view, id)
		if traits:
			_lines_in(_bag, [[traits, Look.MUTED]])
	if number == 0:
		heading.show_lines([[Words.of("bag"), Look.AMBER], [Words.of("empty_bag"), Look.MUTED]])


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
	# warning-ignore:return_value_discarded
	button.connect("pressed", self, "_choose", [command])
	return button


func _choose(command: Dictionary) -> void:
	emit_signal("chosen", command)


func _on_again_pressed() -> void:
	emit_signal("again")


static func _lines_in(parent: Node, lines: Array) -> Lines:
	var column := Lines.new()
	parent.add_child(column)
	column.show_lines(lines)
	return column


static func _empty(parent: Node) -> void:
	for child in parent.get_children():
		parent.remove_child(child)
		child.queue_free()
