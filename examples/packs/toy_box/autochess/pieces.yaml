toy_china_doll:
  name: {en: China Doll, zh: 瓷娃娃}
  icon: 🎎
  tier: 1
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_china_doll]

toy_pinata:
  name: {en: Pinata, zh: 彩罐}
  icon: 🪅
  tier: 4
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_pinata]

toy_scrap_bin:
  name: {en: Scrap Bin, zh: 废料箱}
  icon: 🗑️
  tier: 4
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_scrap_bin]

toy_pillow:
  name: {en: Pillow, zh: 枕头}
  icon: 🛏️
  tier: 2
  traits: [toy_plush]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_pillow]

toy_nesting_doll:
  name: {en: Nesting Doll, zh: 套娃}
  icon: 🪆
  tier: 3
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_nesting_doll]

toy_gumball_machine:
  name: {en: Gumball Machine, zh: 扭蛋机}
  icon: 🎰
  tier: 5
  traits: [toy_coin_bank]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_gumball_machine]

toy_jack_in_the_box:
  name: {en: Jack-in-the-Box, zh: 吓人盒}
  icon: 🎁
  tier: 1
  traits: [toy_shadow_puppet]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_jack_in_the_box]

toy_party_popper:
  name: {en: Party Popper, zh: 拉炮}
  icon: 🎉
  tier: 2
  traits: [toy_tin]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_party_popper]

toy_marble_bag:
  name: {en: Marble Bag, zh: 弹珠袋}
  icon: 👝
  tier: 2
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_marble_bag]

toy_parcel:
  name: {en: Parcel, zh: 包裹}
  icon: 📦
  tier: 1
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_parcel]

toy_echo_tube:
  name: {en: Echo Tube, zh: 传声筒}
  icon: 📯
  tier: 5
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_echo_tube]

toy_roly_poly:
  name: {en: Roly-Poly, zh: 不倒翁}
  icon: 🎳
  tier: 3
  traits: [toy_spinning_top]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_wrap, toy_roly_poly]

toy_kazoo:
  name: {en: Kazoo, zh: 卡祖笛}
  icon: 🎺
  tier: 3
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_kazoo]

toy_repair_kit:
  name: {en: Repair Kit, zh: 修理箱}
  icon: 🧰
  tier: 5
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_repair_kit]

toy_squeaker:
  name: {en: Squeaker, zh: 捏捏叫}
  icon: 🐤
  tier: 2
  traits: [toy_plush]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_squeaker]

toy_welcome_mat:
  name: {en: Welcome Mat, zh: 迎宾垫}
  icon: 🚪
  tier: 4
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_welcome_mat]

toy_pullback_car:
  name: {en: Pull-Back Car, zh: 回力车}
  icon: 🚗
  tier: 5
  traits: [toy_spinning_top]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_pullback_car]

toy_putty:
  name: {en: Putty, zh: 橡皮泥}
  icon: 🟤
  tier: 2
  traits: [toy_rubber]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_putty]

toy_seesaw:
  name: {en: Seesaw, zh: 跷跷板}
  icon: ⚖️
  tier: 2
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_seesaw]

toy_dice_cup:
  name: {en: Dice Cup, zh: 骰盅}
  icon: 🎲
  tier: 3
  traits: [toy_spinning_top]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_dice_cup]

toy_hatpin:
  name: {en: Hatpin, zh: 大头针}
  icon: 📍
  tier: 4
  traits: [toy_shadow_puppet]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_hatpin]

toy_pop_up_tent:
  name: {en: Pop-Up Tent, zh: 弹开帐篷}
  icon: ⛺
  tier: 5
  traits: [toy_plush]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_pop_up_tent]

toy_tin_captain:
  name: {en: Tin Captain, zh: 铁皮队长}
  icon: 💂
  tier: 2
  traits: [toy_tin]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_tin_captain]

toy_paper_fan:
  name: {en: Paper Fan, zh: 折扇}
  icon: 🪭
  tier: 4
  max_hp: 10
  actives: [toy_paper_fan]

toy_tin_sentry:
  name: {en: Tin Sentry, zh: 铁皮哨兵}
  icon: 🤖
  tier: 3
  traits: [toy_tin]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_tin_sentry]

toy_cap_gun:
  name: {en: Cap Gun, zh: 砸炮枪}
  icon: 🔫
  tier: 5
  traits: [toy_slingshot]
  max_hp: 10
  combo: 1
  actives: [toy_cap_gun]

toy_music_box:
  name: {en: Music Box, zh: 八音盒}
  icon: 🎶
  tier: 3
  max_hp: 10
  actives: [toy_music_box, toy_flick]
  passives: [toy_winding]

toy_claw_crane:
  name: {en: Claw Crane, zh: 抓娃娃机}
  icon: 🕹️
  tier: 2
  traits: [toy_coin_bank]
  max_hp: 10
  actives: [toy_claw_crane, toy_flick]

toy_torch:
  name: {en: Torch, zh: 手电筒}
  icon: 🔦
  tier: 3
  traits: [toy_slingshot]
  max_hp: 10
  actives: [toy_torch, toy_flick]

toy_sticker_album:
  name: {en: Sticker Album, zh: 贴纸册}
  icon: 📒
  tier: 3
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_sticker_album]

toy_cheer_flag:
  name: {en: Cheering Flag, zh: 加油旗}
  icon: 🚩
  tier: 2
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_cheer_flag]

toy_gift_ribbon:
  name: {en: Gift Ribbon, zh: 礼品丝带}
  icon: 🎀
  tier: 1
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_gift_ribbon]

toy_building_block:
  name: {en: Building Block, zh: 积木}
  icon: 🧱
  tier: 1
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_building_block]

toy_tea_set:
  name: {en: Tea Set, zh: 过家家茶具}
  icon: 🫖
  tier: 2
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_tea_set]

toy_feather_duster:
  name: {en: Feather Duster, zh: 鸡毛掸子}
  icon: 🪶
  tier: 2
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_feather_duster]

toy_swap_box:
  name: {en: Swap Box, zh: 交换箱}
  icon: 🔄
  tier: 2
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_swap_box]

toy_paper_chain:
  name: {en: Paper Chain, zh: 纸拉花}
  icon: 🔗
  tier: 3
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_paper_chain]

toy_bib:
  name: {en: Bib, zh: 围兜}
  icon: 🍼
  tier: 3
  traits: [toy_plush]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_bib]

toy_growth_chart:
  name: {en: Growth Chart, zh: 身高尺}
  icon: 📏
  tier: 3
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_growth_chart]

toy_hand_mirror:
  name: {en: Hand Mirror, zh: 小镜子}
  icon: 🪞
  tier: 4
  traits: [toy_shadow_puppet]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_hand_mirror]

toy_chest:
  name: {en: Toy Chest, zh: 玩具箱}
  icon: 🧳
  tier: 4
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_chest]

toy_picnic_basket:
  name: {en: Picnic Basket, zh: 野餐篮}
  icon: 🧺
  tier: 5
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_picnic_basket]

toy_catalogue:
  name: {en: Catalogue, zh: 商品目录}
  icon: 📖
  tier: 5
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_catalogue]

toy_soda_fountain:
  name: {en: Soda Fountain, zh: 汽水机}
  icon: 🥤
  tier: 5
  traits: [toy_coin_bank]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_soda_fountain]

toy_kite:
  name: {en: Kite, zh: 风筝}
  icon: 🪁
  tier: 5
  traits: [toy_slingshot]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_kite]

toy_balloon:
  name: {en: Balloon, zh: 气球}
  icon: 🎈
  tier: 5
  traits: [toy_rubber]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_balloon]

toy_cereal_box:
  name: {en: Cereal Box, zh: 麦片盒}
  icon: 🥣
  tier: 1
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_cereal_box]

toy_cursed_doll:
  name: {en: Cursed Doll, zh: 诅咒娃娃}
  icon: 🕯️
  tier: 1
  traits: [toy_spooky]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_cursed_doll]

toy_rubber_stamp:
  name: {en: Rubber Stamp, zh: 橡皮图章}
  icon: 🔖
  tier: 5
  traits: [toy_rubber]
  max_hp: 10
  actives: [toy_flick]
  passives: [toy_rubber_stamp]

toy_marble:
  name: {en: Marble, zh: 弹珠}
  icon: 🔵
  tier: 0
  max_hp: 1
  actives: [toy_flick]

toy_spring:
  name: {en: Spring, zh: 弹簧}
  icon: 🌀
  tier: 0
  max_hp: 1
  actives: [toy_flick]
  passives: [toy_first_strike]

toy_cog:
  name: {en: Cog, zh: 小齿轮}
  icon: ⚙️
  tier: 0
  traits: [toy_tin]
  max_hp: 1
  actives: [toy_flick]
