"""Events as a character lives them. One that is missing here keeps its ordinary sentence."""

from turnwright.core.text import Text
from turnwright.forest.text.effect_sentences import EFFECT_JOURNAL

# Keys are those of `SENTENCES`. With `:field`, the line is for the character in that field or room,
# and without, for a bystander. `way` is the direction from `origin` to `to`, and `side` the other.
JOURNAL = {
    "spawned:who": Text("You wake in the dark, with: {bag}.", "你在黑暗中醒来，身上带着：{bag}。"),
    "turn_began:who": Text("It is your turn.", "轮到你行动。"),
    "heard:who": Text("You hear something {directions}.", "你听到{directions}有动静。"),
    "equipped:who": Text("You equip: {item}.", "你装备了{item}。"),
    "unequipped:who": Text("You put away: {item}.", "你卸下了{item}。"),
    "used:who": Text(
        "You use: {item}. Wounds left: {wounds}.", "你使用了{item}，还剩 {wounds} 处伤口。"
    ),
    "reloaded:who": Text("You reload: {item} +{rounds}.", "你给{item}装了 {rounds} 发弹药。"),
    "explored:who": Text("You search, and find: {items}.", "你四下搜寻，找到：{items}。"),
    "explored.empty:who": Text("You search, and find no loot.", "你四下搜寻，没有找到物品。"),
    "moved:who": Text("You walk {way}.", "你往{way}走去。"),
    "moved": Text("{who} leaves, heading {way}.", "{who}离开了，往{way}走去。"),
    "moved:to": Text("{who} comes in from the {side}.", "{who}从{side}边走了进来。"),
    "moved.fleeing:who": Text("You flee {way}.", "你往{way}逃去。"),
    "moved.fleeing": Text("{who} runs off, heading {way}.", "{who}往{way}奔逃。"),
    "moved.fleeing:to": Text("{who} runs in from the {side}.", "{who}从{side}边逃了进来。"),
    "hid:who": Text("You hide, and hold your breath.", "你屏住呼吸，潜伏起来。"),
    "encounter_began.move:who": Text("You walk in on {other}!", "你迎面撞见了{other}！"),
    "encounter_began.move:other": Text("{who} walks in on you!", "{who}迎面撞见了你！"),
    "encounter_began.move": Text("{who} walks in on {other}.", "{who}撞见了{other}。"),
    "encounter_began.explore:who": Text("You discover {other}!", "你搜出了{other}！"),
    "encounter_began.explore:other": Text("{who} discovers you!", "{who}发现了你！"),
    "encounter_began.explore": Text("{who} discovers {other}.", "{who}搜出了{other}。"),
    "encounter_began.attack:who": Text("You set upon {other}!", "你扑向{other}！"),
    "encounter_began.attack:other": Text("{who} sets upon you!", "{who}向你扑来！"),
    "encounter_began.attack": Text("{who} sets upon {other}.", "{who}扑向{other}。"),
    "choices_shown:sides": Text(
        "You {my_choice}; {foe} {foe_choice}.", "你{my_choice}，{foe}{foe_choice}。"
    ),
    "struck.hit:who": Text("You hit {target} ({chance}%).", "你击中了{target}（{chance}%）。"),
    "struck.hit:target": Text(
        "{who} hits you ({weapon}, {chance}%).", "{who}用{weapon}击中了你（{chance}%）。"
    ),
    "struck.miss:who": Text("You miss {target} ({chance}%).", "你没有击中{target}（{chance}%）。"),
    "struck.miss:target": Text(
        "{who} misses you ({weapon}, {chance}%).", "{who}的{weapon}没有击中你（{chance}%）。"
    ),
    "wounded:who": Text(
        "You are cut as you run. Wounds: {wounds}.", "你在回退时被砍伤，现有 {wounds} 处伤口。"
    ),
    "wounded.grave:who": Text("You are cut once too often.", "你再次被砍伤，伤势过重。"),
    "died.strike:who": Text("{by} kills you.", "你被{by}杀死了。"),
    "died.strike:by": Text("You kill {who}.", "你杀死了{who}。"),
    "died.strike": Text("{by} kills {who} before your eyes.", "{by}在你眼前杀死了{who}。"),
    "died.wounds:who": Text("You bleed to death, fleeing {by}.", "你没能逃过{by}，伤重而死。"),
    "died.wounds:by": Text("{who} falls, fleeing from you.", "{who}没能从你手下逃脱。"),
    "died.wounds": Text("{who} falls, fleeing from {by}.", "{who}没能从{by}手下逃脱。"),
    "dropped:who": Text("Your bag falls to the ground.", "你的背包掉在地上。"),
    "death_announced:who": Text(
        "You are out. Players left: {humans_left}.", "你出局了，还剩 {humans_left} 人。"
    ),
    "match_ended.last_alive:winner": Text(
        "You are the last alive, and win.", "你活到了最后，获得胜利。"
    ),
    "match_ended.story:winner": Text("You finish the story: {ending}", "你完成了剧情：{ending}"),
    "died.trap:who": Text("You die in a trap.", "你死在了陷阱里。"),
    "died.trap": Text("{who} dies in a trap.", "{who}死于陷阱。"),
    "died.closing:who": Text("The dark closes over you.", "黑暗合拢，吞没了你。"),
    "died.closing": Text("The dark closes over {who}.", "黑暗吞没了{who}。"),
    "dropped": Text("{who}'s bag falls to the ground.", "{who}的背包掉在地上。"),
    "unlocked:who": Text("You unlock the {way} door.", "你打开了{way}边的门。"),
    "unlocked": Text("{who} unlocks a door.", "{who}打开了一道门。"),
    "clue_found.tracks:who": Text(
        "You find tracks leading off {toward}, left {age}.", "你发现{age}留下的脚印，通向{toward}。"
    ),
    "clue_found.blood:who": Text("You find blood, shed {age}.", "你发现{age}留下的血迹。"),
    "clue_found.blood_trail:who": Text(
        "You find blood leading off {toward}, shed {age}.",
        "你发现{age}留下的血迹，一路滴向{toward}。",
    ),
    "clue_found.corpse:who": Text(
        "You find the body of {corpse}, who died {age}.", "你发现了{corpse}的尸体，死于{age}。"
    ),
    "clue_found.searched:who": Text(
        "You see that someone searched here {age}.", "你发现这里{age}被人翻过。"
    ),
    "trap_set:who": Text("You set a trap: {trap}.", "你布下了{trap}。"),
    "trap_set": Text("{who} sets a trap: {trap}.", "{who}布下了{trap}。"),
    "trap_spotted:who": Text("You spot a trap: {trap}.", "你识破了{trap}。"),
    "trap_spotted": Text("{who} spots a trap: {trap}.", "{who}识破了{trap}。"),
    "trap_disarmed:who": Text("You disarm a trap: {trap}.", "你拆除了{trap}。"),
    "trap_disarmed": Text("{who} disarms a trap: {trap}.", "{who}拆除了{trap}。"),
    "trap_sprung:who": Text(
        "You spring a trap: {trap}! Wounds: {wounds}.", "你触发了{trap}！现有 {wounds} 处伤口。"
    ),
    "trap_sprung": Text("{who} springs a trap: {trap}.", "{who}触发了{trap}。"),
    "trap_sprung.unhurt:who": Text("You spring a trap: {trap}!", "你触发了{trap}！"),
    "trap_sprung.unhurt": Text("{who} sets off a trap: {trap}.", "{who}碰到了{trap}。"),
    "trap_sprung.held:who": Text(
        "You are caught: {trap}! Turns held: {holds}.", "你被{trap}困住了！{holds} 回合内无法脱身。"
    ),
    "trap_sprung.held": Text("{who} is caught: {trap}.", "{who}被{trap}困住了。"),
    "event_announced.placed": Text(
        "Coming in round {round}, where the map shows: {event}",
        "第 {round} 回合将至，位置见地图——{event}",
    ),
    "rooms_doomed": Text(
        "More rooms will close as round {round} begins.",
        "第 {round} 回合开始时，又有房间将被吞没。",
    ),
    "room_closed": Text("The dark closes over a room.", "黑暗吞没了一个房间。"),
    "goal_reached:who": Text("You reach a goal: {goal}", "你达成了目标：{goal}"),
    **EFFECT_JOURNAL,
}

WAYS = {
    (1, 0): Text("east", "东"),
    (-1, 0): Text("west", "西"),
    (0, 1): Text("south", "南"),
    (0, -1): Text("north", "北"),
}
MY_CHOICES = {"attack": Text("attack", "攻击"), "retreat": Text("retreat", "回退")}
