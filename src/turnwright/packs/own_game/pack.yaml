# yaml-language-server: $schema=schemas/pack.json

# A game of your own. Change anything, here or in the workbench. In this folder:
# 这是你自己的游戏。可以直接改文件，也可以在工作台里改。在这个文件夹里运行：
#
#   turnwright serve --pack .
#   turnwright content check .
#   turnwright publish ../site --pack .
format: 1

# `none` starts from nothing: all the content is in this folder.
# `none` 表示从零开始：所有内容都在这个文件夹里。
base: none
# With one game, the front page leads straight to it.
# 只有一个游戏时，首页会直接进入它。
games: [autochess, forest]

# Choose a name that no other game has, and keep it: a published game's saves go by it.
# 请取一个不与别的游戏重复的名字，之后不要再改：发布后的存档靠它来识别。
name: midnight-pantry
version: "0.1"

# Words in both languages, or one plain string for both.
# 文字可以分别写两种语言，也可以只写一个字符串，两种语言共用。
title: {en: Midnight Pantry, zh: 午夜粮仓}
tagline: {en: The cook is asleep. The cheese is not guarded., zh: 厨子睡着了，奶酪没人看。}
credits: {en: Your name goes here., zh: 在这里写上你的名字。}
# A PNG, JPEG, WebP or SVG file in this folder.
# 这个文件夹里的 PNG、JPEG、WebP 或 SVG 文件。
cover: art/cover.svg

# Keep the quotes: without them, # starts a comment.
# 请保留引号：没有引号时，# 之后的内容是注释。
colours:
  background: "#1c1410"
  text: "#f6ecdc"
  accent: "#ffd23f"
