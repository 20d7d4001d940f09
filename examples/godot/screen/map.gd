# Draws the rooms that the seat knows. A click on an outlined room sends its command.
extends Control

signal chosen(command)

const Aim := preload("res://screen/aim.gd")
const Places := preload("res://client/places.gd")
const Readouts := preload("res://text/readouts.gd")
const Tale := preload("res://text/tale.gd")

const SMALLEST_CELL := 32.0
const LARGEST_CELL := 96.0
const ROOM := 0.35  # Half a room's side. Like all lengths here, it is in cells.
const GROUND := Color("0a1311")
const UNKNOWN := Color("101c19")
const GLIMPSED := Color("1c2e29")
const VISITED := Color("3d5a4e")
const LIT := Color("75683a")

var _view := {}
var _aim := {}
var _cell := SMALLEST_CELL
var _origin := Vector2.ZERO


func show_view(view: Dictionary, aim: Dictionary) -> void:
	_view = view
	_aim = aim
	update()


func point_of(place: Vector2) -> Vector2:
	return _origin + (place + Vector2(0.5, 0.5)) * _cell


func _place_at(point: Vector2) -> Vector2:
	return ((point - _origin) / _cell).floor()


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed and event.button_index == BUTTON_LEFT:
		for command in Aim.choices(_view, _aim):
			if Places.cell(command.to) == _place_at(event.position):
				emit_signal("chosen", command)
	elif event is InputEventMouseMotion:
		hint_tooltip = Readouts.room(_view, _place_at(event.position)).join("\n")


func _draw() -> void:
	if _view.empty():
		return
	_fit()
	draw_rect(Rect2(Vector2.ZERO, rect_size), GROUND)
	_draw_ground()
	for room in _view.rooms:
		if not room.at in _view.closed:
			_draw_contents(room)
	_draw_warnings()
	_draw_people()


# A map too large for the window scrolls with the player.
func _fit() -> void:
	var cells := Vector2(_view.width, _view.height)
	_cell = clamp(min(rect_size.x / cells.x, rect_size.y / cells.y), SMALLEST_CELL, LARGEST_CELL)
	var spare := rect_size - cells * _cell
	var centered: Vector2 = rect_size / 2 - (Places.cell(_view.me.at) + Vector2(0.5, 0.5)) * _cell
	for axis in 2:
		_origin[axis] = spare[axis] / 2 if spare[axis] > -1 else clamp(centered[axis], spare[axis], 0)


func _draw_ground() -> void:
	for x in int(_view.width):
		for y in int(_view.height):
			draw_rect(_square([x, y]), UNKNOWN)
	for room in _view.rooms:
		for to in _ways(room):
			if not (room.at in _view.closed or to in _view.closed):
				draw_line(_point(room.at), _point(to), VISITED.darkened(0.2), _cell * 0.2)
	for room in _view.rooms:
		for to in _ways(room):
			draw_rect(_square(to), GLIMPSED)
	for room in _view.rooms:
		var color := VISITED if room.visited else VISITED.darkened(0.3)
		draw_rect(_square(room.at), LIT if room.at in _view.lit else color)
	for at in _view.closed:
		draw_rect(_square(at), Color.black)
		_cross(_point(at), 0.14, Look.DANGER.darkened(0.55))


func _draw_contents(room: Dictionary) -> void:
	var middle := _point(room.at)
	if not room.bare:
		_polygon(middle + Vector2(0.23, -0.23) * _cell, 0.08, 4, Vector2.UP, Look.AMBER)
	if room.trap:
		_polygon(middle + Vector2(-0.22, -0.19) * _cell, 0.13, 3, Vector2.UP, Look.DANGER)
	if room.clues:
		for offset in [Vector2(-0.27, 0.26), Vector2(-0.18, 0.21)]:
			draw_circle(middle + offset * _cell, _cell * 0.04, Look.TEXT)
	for to in room.barred:
		var across: Vector2 = (Places.cell(to) - Places.cell(room.at)).tangent() * _cell * 0.2
		var between: Vector2 = (middle + _point(to)) / 2
		draw_line(between - across, between + across, Look.DANGER, _cell * 0.1)
	for door in room.doors:
		var out: Vector2 = Places.cell(door.to) - Places.cell(room.at)
		var sill: Vector2 = middle + out * _cell / 2
		if door.to in _view.closed:
			continue
		if door.locked:
			var half: Vector2 = out.tangent() * _cell * 0.2
			draw_line(sill - half, sill + half, Look.BLUE if door.sealed else Look.AMBER, _cell * 0.1)
		elif door.one_way:
			_polygon(sill, 0.14, 3, out if door.one_way == "out" else -out, Look.TEXT)


func _draw_warnings() -> void:
	for doom in _view.doomed:
		draw_rect(_square(doom.at), Color(Look.DANGER.r, 0.2, 0.15, 0.35))
		var left: String = "%d" % (doom.round - _view.round)
		var corner := _square(doom.at).end - Vector2(Look.font.get_string_size(left).x + 2, 3)
		draw_string(Look.font, corner, left, Look.TEXT)
	for goal in _view.story.goals if _view.story else []:
		for at in Tale.places_left(goal):
			draw_arc(_point(at), _cell * 0.3, 0, TAU, 32, Look.BLUE, 2, true)
	for event in _view.countdown:
		if event.at and event.state != "past":
			draw_rect(_square(event.at, 0.12), Look.GREEN, false, 2)
	for told in _view.tidings:
		draw_arc(_point(told.at) + Vector2(0, -0.24) * _cell, _cell * 0.08, 0, TAU, 16, Look.BLUE, 2, true)
	for command in Aim.choices(_view, _aim):
		draw_rect(_square(command.to), Look.BLUE if _aim else Look.AMBER, false, 2)
	if _aim:
		draw_rect(_square(_aim.to, 0.42), Look.TEXT, false, 3)


func _draw_people() -> void:
	var me := _point(_view.me.at)
	for seen in _view.sightings:
		_figure(seen.id, _point(seen.at), 0.14)
	for index in _view.others.size():
		_figure(_view.others[index].id, me + Vector2(0.22 - 0.16 * index, 0.2) * _cell, 0.11)
	if _view.me.life <= 0:
		_cross(me, 0.16, Look.TEXT)
		return
	draw_circle(me, _cell * 0.19, GROUND)
	draw_circle(me, _cell * 0.16, Look.MUTED if _view.me.hidden else Color("ffe2a3"))
	for way in _view.glows:
		draw_circle(me + Places.STEPS[way] * _cell / 2, _cell * 0.08, Look.AMBER)
	for hint in _view.hints:
		if hint == "here":
			draw_arc(me, _cell * 0.25, 0, TAU, 32, Look.DANGER, 2, true)
			continue
		var angle: float = Places.STEPS[hint].angle()
		for radius in [0.42, 0.52, 0.62]:
			draw_arc(me, _cell * radius, angle - 0.45, angle + 0.45, 12, Look.DANGER, 2, true)


func _figure(id: float, middle: Vector2, radius: float) -> void:
	var character: Dictionary = _view.characters[int(id)]
	if not character.wanderer:
		draw_circle(middle, _cell * radius, Look.DANGER)
		return
	var badge: Array = Look.badge(character)
	var font: Font = badge[1]
	var size := font.get_string_size(badge[0])
	draw_circle(middle, max(_cell * radius, size.y * 0.6), Look.VIOLET)
	var ink := Color.white if font == Look.emoji_font else GROUND
	draw_string(font, middle - size / 2 + Vector2(0, font.get_ascent()), badge[0], ink)


static func _ways(room: Dictionary) -> Array:
	var ways: Array = room.exits + room.barred
	for door in room.doors:
		ways.append(door.to)
	return ways


func _point(at: Array) -> Vector2:
	return point_of(Places.cell(at))


func _square(at: Array, half := ROOM) -> Rect2:
	return Rect2(_point(at), Vector2.ZERO).grow(half * _cell)


func _cross(middle: Vector2, half: float, color: Color) -> void:
	for arm in [Vector2(half, half) * _cell, Vector2(half, -half) * _cell]:
		draw_line(middle - arm, middle + arm, color, 2, true)


func _polygon(middle: Vector2, radius: float, corners: int, tip: Vector2, color: Color) -> void:
	var points := PoolVector2Array()
	for corner in corners:
		points.append(middle + tip.rotated(TAU * corner / corners) * radius * _cell)
	draw_colored_polygon(points, color)
