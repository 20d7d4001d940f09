# yaml-language-server: $schema=../schemas/autochess.economy.json

# A short run. What is left out keeps its usual value, which the workbench shows.
# 较短的一局。没写的项保持默认值，可以在工作台里查看。
run:
  wins_needed: 6
  lives: 4
  # A list that goes by day repeats its last value.
  # 按天排列的列表会一直沿用最后一个值。
  team_size: [2, 3, 4, 4, 5]
  relic_days: [3, 6]
  relic_choices: 2

shop:
  piece_offers: 4
  # By day, the weight of each tier.
  # 每天各阶的权重。
  tier_weights:
    - [100]
    - [75, 25]
    - [55, 45]
    - [40, 60]
  # The shop sells every other recipe as a card.
  # 其余配方都会作为卡牌在商店出售。
  unsold: [scurry]
