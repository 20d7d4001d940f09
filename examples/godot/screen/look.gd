# Colours and fonts. Godot 3's own font has no Chinese, so one is borrowed from the system.
extends Node

const TEXT := Color("ece6d6")
const MUTED := Color("93a59f")
const AMBER := Color("f2b450")
const DANGER := Color("f4776c")
const BLUE := Color("7dbcf5")
const GREEN := Color("84d6a0")
const VIOLET := Color("b58cf0")

const FONT_FILES := [
	"/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
	"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
	"/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
	"/System/Library/Fonts/Hiragino Sans GB.ttc",
	"/System/Library/Fonts/STHeiti Light.ttc",
	"/System/Library/Fonts/PingFang.ttc",
	"{windows}/Fonts/msyh.ttc",
	"{windows}/Fonts/msyh.ttf",
	"{windows}/Fonts/simhei.ttf",
	"{windows}/Fonts/simsun.ttc",
]
# Godot 3 on Windows holds no character beyond 16 bits, and so few emoji.
const EMOJI_FILES := [
	"/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf",
	"/usr/share/fonts/google-noto-emoji/NotoColorEmoji.ttf",
	"/usr/share/fonts/noto/NotoColorEmoji.ttf",
	"/System/Library/Fonts/Apple Color Emoji.ttc",
]

var has_chinese := false
var font: Font
var large_font: Font
var emoji_font: Font


func _enter_tree() -> void:
	var path: String = Settings.font if Settings.font else _system_font()
	if File.new().file_exists(path):
		var face := DynamicFontData.new()
		face.font_path = path
		font = _sized(face, 15)
		large_font = _sized(face, 22)
		has_chinese = font.get_string_size("森").x > 1  # A file that is no font gives 1.
	if not has_chinese:
		var plain := Control.new()
		font = plain.get_font("font")
		large_font = font
		plain.free()
	for file in EMOJI_FILES:
		if not emoji_font and File.new().file_exists(file):
			var face := DynamicFontData.new()
			face.font_path = file
			emoji_font = _sized(face, 18)


# [text, font] for a character: its icon if that can be drawn, or else the start of its name.
func badge(character: Dictionary) -> Array:
	var icon: String = character.icon.left(1)
	if icon and emoji_font and emoji_font.get_string_size(icon).x > 1:
		return [icon, emoji_font]
	return [Words.say(character.name).trim_prefix("The ").left(1), font]


static func _sized(face: DynamicFontData, size: int) -> Font:
	var sized := DynamicFont.new()
	sized.font_data = face
	sized.size = size
	sized.use_filter = true
	return sized


static func _system_font() -> String:
	for pattern in FONT_FILES:
		var path: String = pattern.format({"windows": OS.get_environment("WINDIR")})
		if File.new().file_exists(path):
			return path
	# Linux distributions agree on no folder, but fontconfig knows.
	var output := []
	var query := ["--format=%{file}\\n", ":lang=zh-cn|en:scalable=true"]
	if OS.get_name() in ["X11", "Server"] and OS.execute("fc-list", query, true, output) == 0:
		return output[0].split("\n")[0]
	return ""
