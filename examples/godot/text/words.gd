# Gives text in the player's language. It is only ever put in a Label or a Button, so it is plain.
extends Node

const PHRASES: Dictionary = preload("res://text/phrases.gd").ALL

var language := "en"


# Text from the server, which comes as {"en": ..., "zh": ...}.
func say(text: Dictionary) -> String:
	return text[language]


# One of the client's own labels. An id from a newer server stands for itself.
func of(phrase: String, values := []) -> String:
	return say(in_both(phrase, values)) if PHRASES.has(phrase) else phrase


func in_both(phrase: String, values := []) -> Dictionary:
	return {"en": PHRASES[phrase][0] % values, "zh": PHRASES[phrase][1] % values}


func each(phrases: Array) -> String:
	var words := []
	for phrase in phrases:
		words.append(of(phrase))
	return list(words)


func list(words: Array) -> String:
	return PoolStringArray(words).join(of("comma"))


func character(view: Dictionary, id: float) -> String:
	return say(view.characters[int(id)].name)


func item(view: Dictionary, id: String) -> String:
	return say(view.items[id].name)
