# Each relic lends ordinary behaviors, and rewards one way to build or to place a team.
trinket:
  name: {en: Trinket, zh: 小玩意}
  icon: 📿

cat_wand:
  name: {en: Cat Wand, zh: 逗猫棒}
  icon: 🎣
  holders: all
  passives: [gotcha]

tiger_tally:
  name: {en: Tiger Tally, zh: 虎符}
  icon: 🏷️
  holders: front
  actives:
    - {id: pounce, terms: {damage: 5}}
  passives: [tag_team]

venom_pouch:
  name: {en: Five-Venom Pouch, zh: 五毒香囊}
  icon: 👝
  holders: front
  passives:
    - {id: poison_fangs, terms: {duration: 1}}

shennong_cauldron:
  name: {en: Shennong's Cauldron, zh: 神农鼎}
  icon: 🍲
  holders: toughest
  passives:
    - {id: slow_brew, terms: {duration: 2}}
    - {id: gu_keeper, terms: {growth: 2}}

cold_jade_bed:
  name: {en: Cold Jade Bed, zh: 寒玉床}
  icon: 🛏️
  holders: toughest
  passives:
    - cold_shoulder
    - {id: frostbite, terms: {damage: 1}}
    - {id: thin_ice, terms: {bonus: 1}}

snow_banner:
  name: {en: Snow Banner, zh: 唤雪旗}
  icon: 🏳️
  holders: fastest
  actives: [blizzard]

lotus_lantern:
  name: {en: Lotus Lantern, zh: 宝莲灯}
  icon: 🪔
  holders: back
  actives:
    - {id: ignite, terms: {damage: 2, duration: 1}}
  passives:
    - {id: kindling, terms: {uses: 2}}

fire_wheels:
  name: {en: Wind-Fire Wheels, zh: 风火轮}
  icon: ☸️
  holders: front
  passives: [light_feet, running_start]

bramble_vest:
  name: {en: Bramble Vest, zh: 荆棘背心}
  icon: 🦺
  holders: all
  passives:
    - {id: hard_shell, terms: {shield: 1}}
    - thorn_mail

heart_mirror:
  name: {en: Heart Mirror, zh: 护心镜}
  icon: 📀
  holders: all
  passives:
    - {id: nothing_to_fear, terms: {bonus: 4}}

binding_rope:
  name: {en: Binding Rope, zh: 捆仙绳}
  icon: 🎗️
  holders: toughest
  passives:
    - lodestone
    - {id: tripwire, terms: {damage: 3}}

wind_bag:
  name: {en: Bag of Winds, zh: 风伯口袋}
  icon: 🌪️
  holders: back
  actives:
    - {id: gust, terms: {damage: 4, cooldown: 4}}

bean_jar:
  name: {en: Jar of Bean Soldiers, zh: 豆兵罐}
  icon: 🥫
  holders: toughest
  actives: [hatch]
  passives: [drillmaster]

soul_banner:
  name: {en: Soul Banner, zh: 招魂幡}
  icon: 🎏
  holders: front
  passives:
    - {id: haunt, terms: {uses: 1}}

feather_letter:
  name: {en: Feather Letter, zh: 鸡毛信}
  icon: ✉️
  holders: back
  passives: [relay]

water_clock:
  name: {en: Water Clock, zh: 铜壶滴漏}
  icon: ⏳
  holders: back
  passives: [head_start]

rattle_drum:
  name: {en: Rattle Drum, zh: 拨浪鼓}
  icon: 🥁
  holders: front
  actives:
    - {id: jab, terms: {damage: 2}}

oath_wine:
  name: {en: Oath Wine, zh: 结义酒}
  icon: 🍶
  holders: all
  passives: [last_wish]

broken_cauldron:
  name: {en: Broken Cauldron, zh: 破釜}
  icon: 🥘
  holders: all
  passives:
    - {id: berserk, terms: {bonus: 1, threshold: 60}}

brocade_bag:
  name: {en: Brocade Bag, zh: 锦囊}
  icon: 🧧
  holders: all
  passives:
    - {id: encore, terms: {bonus: 3}}
    - {id: hard_shell, terms: {shield: 1}}

wordless_book:
  name: {en: Wordless Book, zh: 无字天书}
  icon: 📖
  holders: toughest
  passives: [deep_roots]

treasure_bowl:
  name: {en: Treasure Bowl, zh: 聚宝盆}
  icon: 💰
  holders: front
  passives: [treasure_glow]

immortal_peach:
  name: {en: Immortal Peach, zh: 蟠桃}
  icon: 🍑
  holders: all
  passives:
    - {id: late_bloomer, terms: {bonus: 1}}

demon_mirror:
  name: {en: Demon Mirror, zh: 照妖镜}
  icon: 🧿
  holders: fastest
  actives:
    - {id: mark_prey, terms: {duration: 4, cooldown: 5}}
  passives: [head_start]
