# The form that begins a match: the server, one of its rulesets, and a seed.
extends CenterContainer

signal submitted(server, options)
signal rulesets_answered(problem)

const Api := preload("res://client/api.gd")

var _rulesets := []
var _chosen: String = Settings.ruleset
var _asked := ""

onready var _api: Api = $Api
onready var _fields := $Panel/Rows/Fields
onready var _server: LineEdit = _fields.get_node("Server")
onready var _ruleset: OptionButton = _fields.get_node("Ruleset")
onready var _seed: LineEdit = _fields.get_node("Seed")


func _ready() -> void:
	_server.text = Settings.server
	_seed.text = Settings.match_seed


func open() -> void:
	show()
	$Panel/Rows/Go.grab_focus()
	load_rulesets()


func load_rulesets() -> void:
	var server := _server.text.strip_edges()
	_asked = server
	var answer: Api.Answer = yield(_api.ask(server, "/rulesets", "blurb"), "completed")
	if server == _asked:
		_rulesets = answer.data if answer.data is Array else []
		redraw()
		emit_signal("rulesets_answered", answer.problem)


func submit(_entered := "") -> void:
	var options := {}
	if _chosen:
		options.ruleset = _chosen
	if _seed.text.strip_edges():
		options.seed = _seed.text.strip_edges()  # As a string, which loses no digit.
	emit_signal("submitted", _server.text.strip_edges(), options)


func redraw() -> void:
	$Panel/Rows/Motto.show_lines([[Words.of("motto"), Look.AMBER, Look.large_font]])
	for field in ["Server", "Ruleset", "Seed"]:
		_fields.get_node(field + "Label").text = Words.of(field.to_lower())
	_seed.placeholder_text = Words.of("random_seed")
	$Panel/Rows/Go.text = Words.of("start")
	_ruleset.clear()
	_ruleset.text = ""
	_ruleset.disabled = _rulesets.empty()
	for card in _rulesets:
		_ruleset.add_item(Words.say(card.name))
		if card.id == _chosen:
			_ruleset.select(_ruleset.get_item_count() - 1)
	var blurb := ""
	if _rulesets:
		_chosen = _rulesets[_ruleset.selected].id
		blurb = Words.say(_rulesets[_ruleset.selected].blurb)
	$Panel/Rows/Blurb.show_lines([[blurb, Look.MUTED]])


func _on_ruleset_selected(index: int) -> void:
	_chosen = _rulesets[index].id
	redraw()


func _on_server_left() -> void:
	if _server.text.strip_edges() != _asked:
		load_rulesets()
