# These bring the rarer events into the logs of random battles.
t_trickster:
  max_hp: 20
  actives: [t_snare, t_volley, t_dive, t_burst, approach]
  passives: [t_brood, t_guard, t_thorns]
t_teacher:
  max_hp: 20
  actives: [t_volley, t_plague, claw, approach]
  passives: [t_tutor, t_rally, t_hone]
