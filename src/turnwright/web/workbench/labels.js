// What the schemas' keys and words are called on the page.

import { language } from "../shell/i18n.js";

/** Keys whose English would not be clear as they are written. @type {Record<string, string>} */
const EN = {
  behaviors: "recipes", behavior: "recipe", economy: "shop and pools", en: "English", zh: "Chinese",
  if: "only if", if_self: "only if the holder", if_target: "only if the target", max_hp: "max hp",
  actives: "active list", passives: "passive list", with: "with terms", at: "at", npc: "NPC",
};

const ZH = new Map(
  `verbs 动词,terms 词条,families 系列,behaviors 配方,pieces 棋子,relics 遗物,economy 商店与卡池,items 物品,
  rulesets 规则集,rooms 房间,room_kinds 房间类型,traps 陷阱,stories 剧情,maps 地图,name 名称,icon 图标,en 英文,zh 中文,
  kind 类别,active 主动,passive 被动,buff Buff,tags 标签,tag 标签,attack 攻击,family 系列,when 时机,watch 关注,
  if 条件,target 目标,steps 步骤,uses_per 次数重置,battle 整场战斗,round 轮次,vanishes 用尽后消失,once_each 每个目标一次,
  lasts 持续,type 类型,boon 增益,bane 减益,control 控制,stacks 可叠加,prefers 优先目标,side 阵营,pick 选法,where 筛选,
  who 对象,within 范围,self 自己,allies 友方,other_allies 其他友方,enemies 敌方,others 其他棋子,everyone 所有棋子,
  subject 事件主体,other 事件另一方,giver 施加者,random 随机,all 全部,lowest_hp 生命最低,highest_hp 生命最高,
  battle_start 战斗开始,round_start 每轮开始,first_action 首次行动,action 每次行动,round_end 每轮结束,before_use 使用前,
  targeted 被选为目标,used 使用后,hit 命中,damaged 受到伤害,healed 受到治疗,shield_broken 护盾破碎,moved 移动过,
  buffed 获得 Buff,summoned 被召唤,killed 击杀,died 阵亡,damage 伤害,heal 治疗,shield 护盾,move 移动,leap 跃击,
  push 击退,pull 拉拽,swap 换位,summon 召唤,wait 等待,cleanse 净化,trigger 触发,insert 插入,replace 替换,copy 复制,
  reorder 调序,grant 追加行动,steal 夺取行动,delay 延后行动,modify 修改数值,adjust 调整本次,to 作用于,each 群体,
  if_self 自身条件,if_target 目标条件,around 中心,amount 数值,plus 额外,per 依据,every 每满,plus_if 额外条件,of 读取对象,
  pierces 无视护盾,cells 格数,way 方式,toward 靠近,away 远离,piece 棋子,count 计数,hp 生命,behavior 配方,with 传入词条,
  rounds 轮数,at 位置,front 最前,top 顶部,back 最后,one_use 仅限一次,rule 规则,first 第一条,last 最后一条,
  first_attack 第一个攻击,entry 条目,learn 学习,teach 传授,actions 行动数,add 增加,subtract 减少,times 乘以,scope 作用域,
  field 字段,mode 模式,maintain 维持,accumulate 累积,source 随来源,strictly_first 严格第一条,active_attacks 主动攻击,
  all_attacks 所有攻击,this_behavior 本行为,is 状态,holds 持有,not 并非,at_least 至少,at_most 至多,held 持有数,hurt 已受伤,
  felled 已倒下,shielded 有护盾,acted 已行动,in_row 在同一行,cornered 无路可退,hp_lost 已损生命,hp_percent 生命百分比,
  banes 减益数,active_entries 主动条目数,actions_taken 已行动次数,cells_moved 已移动格数,distance 距离,
  enemy_distance 与敌距离,fallen_allies 阵亡友方数,entries_above 上方条目数,dealt 已造成伤害,event_amount 事件数值,
  tier 等阶,max_hp 生命上限,speed 速度,action_points 行动点,combo 连击,actives 主动列表,passives 被动列表,holders 持有者,
  toughest 生命最高者,fastest 速度最快者,id ID,run 征程,gold 金币,shop 商店,merging 合成,difficulties 难度,
  wins_needed 所需胜场,lives 命数,last_day 最后一天,team_size 队伍人数,bench_size 备战席位,hand_size 手牌上限,
  relic_days 遗物日,relic_choices 遗物选项数,income 收入,win_gold 胜利奖金,interest_per 每份利息所需,interest_cap 利息上限,
  sell_percent 售价百分比,piece_offers 棋子货位,card_offers 卡牌货位,reroll_price 刷新价格,piece_prices 棋子价格,
  card_prices 卡牌价格,roster_per_tier 每阶棋子数,tier_weights 等阶权重,unsold 不出售,power_percent 强度百分比,
  card_slots 卡槽,merge_count 合成所需数,power_terms 强度词条,stars 星级,bot 机器人,bots 机器人,steady 稳健,planner 谋划,
  days_percent 天数百分比,copies 份数,needs 所需点数,depth 深度,cards 卡池,wounds 伤口,noise 声响,spot 发现率,disarm 拆除率,
  item 物品,text 文本,after 前置目标,has 需持有,hold 坚守轮数,spends 消耗物品,gives 给予,opens 开启,goals 目标,endings 结局,
  spawn 出生点,lair 巢穴,place 地点,loot 物资池,trap 陷阱,key 钥匙,seal 封印,drawing 图样,doors 门,ranged 远程,pursues 可追击,
  magazine 弹匣,ammo 弹药,slot 装备位,weapon 武器,head 头部,body 身体,light 光源,initiative 先攻,agility 敏捷,protection 防护,
  exploration 探索,exposure 暴露,heals 治疗量,reach 可达距离,reading 辨迹,compass 指南针,innate 天生,life 生命,bag 背包,
  equip 装备,value 数值,chance 概率,hidden_bonus 隐蔽加成,per_agility 每点敏捷,per_protection 每点防护,lowest_chance 最低概率,
  highest_chance 最高概率,flee_wounds 逃跑伤口,wounds_per_life 每点生命的伤口数,standoff_rounds 僵持轮数,curve 曲线,draws 抽取次数,
  points_per_draw 每次抽取点数,tracks 足迹,blood 血迹,corpse 尸体,searched 搜索痕迹,per_reading 每点辨迹,
  spot_per_reading 每点辨迹发现率,warning 预警,closes 关闭数,keeps 保留数,drop 空投,walk 行走,flee 逃跑,explore 探索,
  retreat 撤退率,retreat_per_wound 每处伤口撤退率,retreat_facing_ranged 面对远程撤退率,retreat_per_initiative 每点先攻撤退率,
  retreat_per_protection 每点防护撤退率,hidden_courage 隐蔽时的胆量,hide 躲藏率,avoid_turns 回避回合数,width 宽,height 高,
  extra_passage_chance 额外通道概率,humans 人数,spawn_distance 出生点间距,round_limit 轮数上限,names 名字,clearance 安全距离,
  one_way_doors 单向门,locked_doors 上锁的门,based_on 基于,blurb 简介,human 人类,combat 战斗,hearing 听觉,npc NPC,match 对局,
  search 搜索,sight 视觉,wanderers 游荡者,countdown 倒计时,story 剧情,map 地图`
    .split(/,\s*/)
    .map((pair) => [pair.slice(0, pair.indexOf(" ")), pair.slice(pair.indexOf(" ") + 1)]),
);

/** @param {string} word a key or a choice; one that is not known here is shown as it is written */
export function label(word) {
  if (language() === "zh") return ZH.get(word) ?? word;
  const plain = Object.hasOwn(EN, word) ? EN[word] : word.replaceAll("_", " ");
  return plain.charAt(0).toUpperCase() + plain.slice(1);
}
