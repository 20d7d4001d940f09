# This folder is laid over the shipped content: a new id adds an entry, an id that ships changes
# it, and `some_id: {remove: true}` removes it.
# 这个文件夹会叠加在自带内容之上：新的 id 添加条目，已有的 id 修改条目，
# `some_id: {remove: true}` 移除条目。
#
#   turnwright content check .
#   turnwright scenario scenarios/tail_whip.yaml --pack .
#   turnwright serve --pack .
format: 1
edition: 2
