# What the command line asks for, as `--name=value`, over the project's own settings.
extends Node

var server: String = _argument("server", ProjectSettings.get_setting("turnwright/client/server"))
var ruleset := _argument("ruleset")
# Digits, never a number: neither a float nor Godot's signed int holds every seed.
var match_seed := _argument("seed")
var font := _argument("font")


static func _argument(name: String, fallback: String = "") -> String:
	var prefix := "--%s=" % name
	for argument in OS.get_cmdline_args():
		if argument.begins_with(prefix):
			return argument.trim_prefix(prefix)
	return fallback
