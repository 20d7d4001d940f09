# Joins the parts: input goes to the seat, and each view that comes back is drawn.
extends Control

const SMALLEST_WINDOW := Vector2(880, 544)  # Any smaller, and Chinese is hard to read.

var _problem := {}
var _retry: FuncRef

onready var _seat := $Seat
onready var _form := $Rows/Start
onready var _match := $Rows/Match
onready var _notice := $Rows/Notice


func _ready() -> void:
	OS.min_window_size = SMALLEST_WINDOW
	theme.default_font = Look.font
	$Rows/Bar/Title.add_font_override("font", Look.large_font)
	_show_form()
	_speak("zh" if TranslationServer.get_locale().begins_with("zh") else "en")
	if Settings.match_seed or Settings.ruleset:
		_form.submit()


func _redraw() -> void:
	var playing: bool = _match.visible
	$Rows/Bar/Title.text = Words.of("title")
	$Rows/Bar/Language.text = Words.of("switch" if Look.has_chinese else "switch_in_latin")
	$Rows/Bar/New.text = Words.of("new_match")
	$Rows/Bar/New.visible = playing
	$Rows/Bar/Back.text = Words.of("back")
	$Rows/Bar/Back.visible = not playing and not _seat.view.empty()
	_notice.visible = not _problem.empty()
	_notice.get_node("Row/Text").text = Words.say(_problem) if _problem else ""
	_notice.get_node("Row/Retry").text = Words.of("retry")
	_notice.get_node("Row/Retry").visible = _retry != null
	if playing:
		_match.show_view(_seat.view, _seat.events, _seat.first_new)
	else:
		_form.redraw()


func _show_form() -> void:
	_match.hide()
	_form.open()
	_tell({})


func _show_match() -> void:
	_form.hide()
	_match.show()
	_tell({})


func _tell(problem: Dictionary, retry: FuncRef = null) -> void:
	_problem = problem
	_retry = retry
	_redraw()


func _speak(language: String) -> void:
	if language == "zh" and not Look.has_chinese:
		_problem = Words.in_both("no_font")
	else:
		Words.language = language
	_redraw()


# Wrapped text is very tall until it is given a width, and Godot 3 does not shrink back by itself.
func _on_minimum_size_changed() -> void:
	set_margins_preset(PRESET_WIDE)


func _on_language_pressed() -> void:
	_speak("zh" if Words.language == "en" else "en")


func _on_seat_failed(problem: Dictionary, can_retry: bool) -> void:
	if can_retry:
		_tell(problem, funcref(_seat, "refresh"))
	else:
		_tell(problem, _retry if _form.visible else null)  # The form may still lack its rulesets.


func _on_rulesets_answered(problem: Dictionary) -> void:
	if _form.visible and (problem or _retry):
		_tell(problem, funcref(_form, "load_rulesets") if problem else null)


func _on_retry_pressed() -> void:
	_retry.call_func()
