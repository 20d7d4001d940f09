# Turn order, victory, and what each character knows. Dagger on dagger is 25 - 2 * 5 = 15%.
game: forest
title: The living take turns in seat order, round after round
match: true
map: {width: 3, height: 1}
characters: [{name: A, at: [0, 0]}, {name: B, at: [1, 0], life: 0}, {name: C, at: [2, 0]}]
steps:
  - expect: {turn: A, round: 1, alive: [A, C], outcome: null}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect: {turn: C, round: 1, phase: action}
  - {do: start_movement}
  - {do: hide}
  - expect: {turn: A, round: 2}
---
game: forest
title: The last human wins though a wanderer lives, and then nobody may act
match: true
map: {width: 2, height: 1}
characters: [{name: A, at: [0, 0]}, {name: B, at: [0, 0]}, {name: W, at: [1, 0], kind: wanderer}]
rolls: [49, 14]
steps:
  - {do: attack, target: B}
  - {do: fight, choices: {A: attack, B: attack}}
  - expect: {strikes: [A], alive: [A, W], outcome: last_alive, winner: A}
  - {do: explore, refused: true}
  - {do: fight, choices: {A: attack, B: attack}, refused: true}
---
game: forest
title: An owner who dies passes the turn on, and those elsewhere learn only of the death
match: true
map: {width: 4, height: 1}
characters: [{name: A, at: [0, 0]}, {name: B, at: [3, 0]}, {name: C, at: [0, 0]}]
rolls: [49, 15, 14]
steps:
  - {do: explore}
  - {do: fight, choices: {A: attack, C: retreat}, refused: true}
  - {do: fight, choices: {A: attack}, refused: true}
  - {do: fight, choices: {A: attack, C: attack}}
  - expect:
      strikes: [A, C]
      alive: [B, C]
      turn: B
      round: 1
      winner: null
      witnessed:
        B: {struck: 0, died: 0, death_announced: 1}
        C: {struck: 2, died: 1, dropped: 0, death_announced: 1}
---
game: forest
title: A third wound kills the next seat as it flees, and its turn is skipped
match: true
map: {width: 2, height: 1}
characters: [{name: A, at: [0, 0]}, {name: B, at: [0, 0], wounds: 2}, {name: C, at: [1, 0]}]
steps:
  - {do: attack, target: B}
  - {do: fight, choices: {A: attack, B: retreat}}
  - expect:
      alive: [A, C]
      turn: A
      phase: action
      loot: [{at: [0, 0], items: {dagger: 1, compass: 1}}]
  - {do: start_movement}
  - {do: hide}
  - expect: {turn: C, round: 1}
---
game: forest
title: Someone hidden sees an arrival and is not seen
map: {width: 3, height: 1}
characters: [{name: A, at: [0, 0]}, {name: B, at: [1, 0], hidden: true}, {name: C, at: [2, 0]}]
steps:
  - {do: begin_turn, who: A}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect:
      sees: {A: [], B: [A], C: []}
      visited: {A: [[0, 0], [1, 0]], B: [[1, 0]]}
      witnessed: {A: {moved: 1}, B: {moved: 1, turn_began: 0}, C: {moved: 0}}
