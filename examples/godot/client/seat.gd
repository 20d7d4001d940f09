# One seat in a match: its ticket, its latest view, and all that it has witnessed.
extends "res://client/api.gd"

signal changed
# `can_retry` means that the view may be out of date until `refresh` works.
signal failed(problem, can_retry)

var view := {}
var events := []
var first_new := 0  # The number of the first event in the latest news.
var busy := false

var _server := ""
var _ticket := {}


func start(server: String, options: Dictionary) -> void:
	if busy:
		return
	busy = true
	var answer: Answer = yield(ask(server, "/matches", "token", "", options), "completed")
	if answer.data:
		var ticket: Dictionary = answer.data
		answer = yield(ask(server, "/matches/" + ticket.id, "legal", ticket.token), "completed")
		if answer.data:
			_server = server
			_ticket = ticket
			events = []
	_settle(answer, false)


# `command` is an entry of `view.legal`, untouched.
func send(command: Dictionary) -> void:
	if busy:
		return
	busy = true
	var order := {"version": view.version, "command": command}
	var answer: Answer = yield(_ask_match("/commands", order), "completed")
	if not answer.code:
		_settle(answer, true)
		return
	# A refusal changes nothing, but the view that led to it may have been an old one.
	var fresh: Answer = yield(_ask_match(""), "completed")
	_settle(fresh, true)
	if fresh.data:
		var stale := answer.code == "stale_version"
		emit_signal("failed", Words.in_both("caught_up") if stale else answer.problem, false)


func refresh() -> void:
	if not busy:
		busy = true
		_settle(yield(_ask_match(""), "completed"), true)


func _ask_match(route: String, body = null) -> Answer:
	var path := "/matches/%s%s?since=%d" % [_ticket.id, route, events.size()]
	return yield(ask(_server, path, "legal", _ticket.token, body), "completed")


func _settle(answer: Answer, can_retry: bool) -> void:
	busy = false
	if not answer.data:
		emit_signal("failed", answer.problem, can_retry)
		return
	view = answer.data
	if view.events:
		first_new = events.size()
	events += view.events
	emit_signal("changed")
