# A column of wrapped, plain lines. A Label reads no BBCode, so a name cannot become markup.
extends VBoxContainer

export var centered := false


# Each line is [text, colour] or [text, colour, font].
func show_lines(lines: Array) -> void:
	while get_child_count() > lines.size():
		get_child(get_child_count() - 1).free()
	while get_child_count() < lines.size():
		var added := Label.new()
		added.autowrap = true
		added.align = Label.ALIGN_CENTER if centered else Label.ALIGN_LEFT
		add_child(added)
	for index in lines.size():
		var line: Array = lines[index]
		var label: Label = get_child(index)
		var font: Font = line[2] if line.size() > 2 else Look.font
		label.text = line[0]
		label.visible = line[0] != ""
		label.self_modulate = line[1]
		if label.get_font("font") != font:
			label.add_font_override("font", font)
