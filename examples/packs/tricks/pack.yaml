# Twelve items, four statuses, a trap and a room, all written as effects. In this folder:
#
#   turnwright scenario scenarios/flare.yaml --pack .
#   turnwright serve --pack .
format: 1
edition: 2
