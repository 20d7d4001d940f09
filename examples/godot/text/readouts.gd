# Puts parts of a view into lines, each [text, colour] or [text, colour, font].
extends Reference

const Places := preload("res://client/places.gd")

const STATS := ["initiative", "agility", "protection", "exploration", "exposure"]
const ITEM_STATS := STATS + ["reach", "reading"]
const ODDS := ["weapon", "hidden", "agility", "protection"]


static func clock(view: Dictionary) -> String:
	var alive := 0
	for character in view.characters:
		alive += int(character.alive and not character.wanderer)
	var time: String = Words.of("round_of", [view.round, view.round_limit])
	return "%s  ·  %s" % [time, Words.of("alive", [alive])]


static func own_state(view: Dictionary) -> Array:
	var me: Dictionary = view.me
	var stats := []
	for stat in STATS:
		stats.append("%s\u00a0%d" % [Words.of(stat), me[stat]])
	var lines := [[Words.of("you_are", [Words.character(view, me.id)]), Look.AMBER]]
	return lines + _condition(view, me) + [[Words.list(stats), Look.MUTED]]


static func item_traits(view: Dictionary, id: String) -> String:
	var item: Dictionary = view.items[id]
	var traits := []
	if item.weapon:
		traits.append(Words.of("weapon", [item.weapon.hit, item.weapon.noise]))
		if item.weapon.magazine:
			traits.append(Words.of("loaded", [view.me.magazines.get(id, 0), item.weapon.magazine]))
	for stat in ITEM_STATS:
		if item[stat]:
			traits.append("%s\u00a0%+d" % [Words.of(stat), item[stat]])
	if item.charges:
		traits.append(Words.of("fuel" if item.burns else "charges", [view.me.charges[id], item.charges]))
	if item.heals:
		traits.append(Words.of("heals", [item.heals]))
	return Words.list(traits)


# The server's words for what an item, or the trap that it becomes, does.
static func effects(view: Dictionary, id: String) -> Array:
	var item: Dictionary = view.items[id]
	var lines := []
	for line in item.lines + (view.trap_kinds[item.trap].lines if item.trap else []):
		lines.append([Words.say(line), Look.BLUE])
	return lines


static func aiming(view: Dictionary, aim: Dictionary) -> Array:
	var prompt: String = Words.of("aim_" + aim.do, [Words.item(view, aim.item)])
	return [[prompt, Look.BLUE], [room(view, Places.cell(aim.to)).join(" · "), Look.MUTED]]


static func senses(view: Dictionary) -> Array:
	var here: Vector2 = Places.cell(view.me.at)
	var alarms := PoolStringArray()
	var doom := Places.entry_at(view.doomed, here)
	if doom:
		alarms.append(Words.of("closes", [doom.round]))
	for other in view.others:
		alarms.append(Words.of("present", [Words.character(view, other.id)]))
	for seen in view.sightings:
		alarms.append(Words.of("sighted", [Words.character(view, seen.id)]))
	if view.glows:
		alarms.append(Words.of("glow", [Words.each(view.glows)]))
	if view.hints:
		alarms.append(Words.of("heard", [Words.each(view.hints)]))
	var alarm := [alarms.join(" · "), Look.DANGER] if alarms else [Words.of("silence"), Look.TEXT]
	return [alarm, [room(view, here).join(" · "), Look.MUTED]]


static func room(view: Dictionary, place: Vector2) -> PoolStringArray:
	var known := Places.entry_at(view.rooms, place)
	var things := []
	if known.get("kind"):
		things.append(Words.say(view.room_kinds[known.kind].name))
	if known.get("trap"):
		things.append(Words.of("trap", [Words.say(view.trap_kinds[known.trap].name)]))
	for door in known.get("doors", []):
		var way: String = Words.of(Places.direction(known.at, door.to))
		if door.locked and door.key:
			things.append(Words.of("needs", [way, Words.item(view, door.key)]))
		elif door.locked:
			things.append(Words.of("sealed" if door.sealed else "locked", [way]))
		elif door.one_way:
			things.append(Words.of("one_way", [way]))
	for to in known.get("barred", []):
		things.append(Words.of("barred", [Words.of(Places.direction(known.at, to))]))
	for told in view.tidings:
		if Places.cell(told.at) == place:
			things.append(Words.of("tiding_" + told.kind, [view.round - told.age]))
	for clue in known.get("clues", []):
		var sign_of: String = Words.of("clue_" + clue.kind)
		if not sign_of in things:
			things.append(sign_of)
	if known.get("bare"):
		things.append(Words.of("bare"))
	return PoolStringArray(things)


static func fighter(view: Dictionary, figure: Dictionary, odds: Dictionary) -> Array:
	var is_me: bool = figure.id == view.me.id
	var gear := []
	for id in figure.equipment.values():
		gear.append(Words.item(view, id))
	gear.append("%s\u00a0%d" % [Words.of("initiative"), figure.initiative])
	# Only the seat's own magazines are in its view.
	var held: String = figure.equipment.get("weapon", "")
	var weapon = view.items[held].weapon if held else null
	var unsure: bool = weapon and weapon.magazine and not (is_me and figure.magazines.get(held))
	var chance: String = Words.of("if_loaded" if unsure else "to_hit", [odds.chance])
	var lines := [
		[Words.of("you") if is_me else Words.character(view, figure.id), Look.TEXT],
		[chance, Look.AMBER if is_me else Look.DANGER, Look.large_font],
		[_sum(odds), Look.MUTED],
	]
	return lines + _condition(view, figure) + [[Words.list(gear), Look.MUTED]]


static func _sum(odds: Dictionary) -> String:
	var terms := []
	for term in ODDS:
		if odds[term]:
			terms.append("%s\u00a0%+d" % [Words.of("odds_" + term), odds[term]])
	var sum: String = Words.list(terms)
	return Words.of("counts_as", [sum, odds.chance]) if terms and odds.value != odds.chance else sum


static func _condition(view: Dictionary, figure: Dictionary) -> Array:
	var health: String = Words.of("health", [figure.life, figure.wounds, view.wounds_per_life])
	var lines := [[health, Look.DANGER if figure.wounds or not figure.life else Look.TEXT]]
	if figure.hidden:
		lines.append([Words.of("hidden"), Look.BLUE])
	if figure.held > 1:  # It also counts the turn whose start sets one free.
		lines.append([Words.of("held", [figure.held - 1]), Look.DANGER])
	elif figure.held:
		lines.append([Words.of("held_last"), Look.DANGER])
	for id in figure.statuses:
		var status: String = Words.say(view.status_kinds[id].name)
		var left = figure.get("turns_left", {}).get(id)  # Only the seat's own are known.
		lines.append([Words.of("turns_left", [status, left]) if left else status, Look.BLUE])
	return lines
