# Puts the story, the countdown, the journal and the ending into lines, as readouts.gd does.
extends Reference

# The buttons and the map already tell these.
const UNTOLD := ["turn_began", "rooms_doomed", "room_closed"]


static func quest(view: Dictionary) -> Array:
	var lines := []
	if view.compass and not view.over:
		var seeks: String = view.compass.seeks
		var sought: String = Words.of("center" if seeks == "center" else "goal_place")
		if view.items.has(seeks):
			sought = Words.item(view, seeks)
		lines.append([Words.of("compass", [sought, Words.of(view.compass.bearing)]), Look.BLUE])
	return lines + _story(view) if view.story else lines


# The rooms that a goal still asks for.
static func places_left(goal: Dictionary) -> Array:
	var places := [goal.at] if goal.at else []
	for visit in goal.visits:
		if not visit.visited:
			places.append(visit.at)
	return [] if goal.reached else places


# What is under way, and what comes next.
static func countdown(view: Dictionary) -> Array:
	var parts := PoolStringArray()
	var next := {}
	for event in view.countdown:
		if event.state == "active":
			parts.append(Words.of("active", [Words.say(event.name)]))
		elif event.state == "coming" and (next.empty() or event.round < next.round):
			next = event
	var color: Color = Look.DANGER if parts else Look.MUTED
	if next:
		parts.append(Words.of("coming", [next.round, Words.say(next.name)]))
	return [] if view.over else [[parts.join("  ·  "), color]]


# The latest news is bright. A round in which nothing was witnessed is left out.
static func journal(events: Array, first_new: int) -> Array:
	var lines := []
	var heading := []
	for event in events:
		var text: String = Words.say(event.text)
		if event.data.type == "round_began":
			heading = [[text, Look.GREEN]]
		elif not event.data.type in UNTOLD:
			lines += heading + [[text, Look.TEXT if event.number >= first_new else Look.MUTED]]
			heading = []
	return lines


static func ending(view: Dictionary, events: Array) -> Array:
	var fate := "drawn" if view.winner == null else "beaten"
	if view.winner == view.me.id:
		fate = "won"
	elif not view.characters[int(view.me.id)].alive:
		fate = "died"
	var lines := [[Words.of(fate), Look.AMBER if fate == "won" else Look.DANGER, Look.large_font]]
	for event in events:
		var data: Dictionary = event.data
		if data.type == "match_ended" or (data.type == "died" and data.who == view.me.id):
			lines.append([Words.say(event.text), Look.TEXT])
	return lines


static func _story(view: Dictionary) -> Array:
	var story: Dictionary = view.story
	var lines := [[Words.say(story.name), Look.AMBER]]
	for goal in story.goals:
		var text: String = "· " + Words.say(goal.text)
		if goal.reached:
			lines.append([Words.of("goal_reached", [text]), Look.GREEN])
			continue
		for tally in _progress(view, goal):
			text += " %s\u00a0%d/%d" % tally
		lines.append([text, Look.TEXT if goal.id == story.next else Look.MUTED])
		if view.over:
			continue
		if goal.my_turns_left != null:
			lines.append([Words.of("my_vigil", [goal.my_turns_left]), Look.BLUE])
		if goal.anyones_turns_left != null and goal.anyones_turns_left != goal.my_turns_left:
			lines.append([Words.of("their_vigil", [goal.anyones_turns_left]), Look.DANGER])
	return lines + [[Words.say(story.text), Look.MUTED]]


# Each is [what, done, needed].
static func _progress(view: Dictionary, goal: Dictionary) -> Array:
	var tallies := []
	for id in goal.has:
		tallies.append([Words.item(view, id), view.me.bag.get(id, 0), goal.has[id]])
	for kills in goal.kills:
		tallies.append([Words.say(kills.name), kills.done, kills.count])
	var visited := 0
	for visit in goal.visits:
		visited += int(visit.visited)
	if goal.visits:
		tallies.append([Words.of("places_visited"), visited, goal.visits.size()])
	if goal.round != null:
		tallies.append([Words.of("rounds_lived"), min(view.round, goal.round), goal.round])
	return tallies
