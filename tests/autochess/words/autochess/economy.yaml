# The scenarios' sums rest on these, whatever ships.
merging:
  stars:
    - {hp_percent: 100, power_percent: 100, card_slots: 2}
    - {hp_percent: 180, power_percent: 170, card_slots: 3}
    - {hp_percent: 320, power_percent: 280, card_slots: 4}
