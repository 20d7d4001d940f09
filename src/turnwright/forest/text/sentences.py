"""The sentence for each event, and the words that fill its slots."""

from turnwright.core.text import Text
from turnwright.forest.text.effect_sentences import EFFECT_SENTENCES

# By an event's type, or by `type.variant`. A slot is one of the event's fields.
SENTENCES = {
    "map_laid": Text("The map is {width} by {height} rooms.", "地图共有 {width}×{height} 个房间。"),
    "loot_placed": Text("At {at} lies: {items}.", "{at} 放着：{items}。"),
    "spawned": Text("{who} wakes at {at} with: {bag}.", "{who}在 {at} 醒来，带着：{bag}。"),
    "round_began": Text("Round {round}", "第 {round} 回合"),
    "turn_began": Text("It is {who}'s turn.", "轮到{who}行动。"),
    "heard": Text("{who} hears something {directions}.", "{who}听到{directions}有动静。"),
    "equipped": Text("{who} equips: {item}.", "{who}装备了{item}。"),
    "unequipped": Text("{who} puts away: {item}.", "{who}卸下了{item}。"),
    "used": Text(
        "{who} uses: {item}. Wounds left: {wounds}.", "{who}使用了{item}，还剩 {wounds} 处伤口。"
    ),
    "reloaded": Text("{who} reloads: {item} +{rounds}.", "{who}给{item}装了 {rounds} 发弹药。"),
    "explored": Text("{who} searches {at} and finds: {items}.", "{who}探索 {at}，找到：{items}。"),
    "explored.empty": Text(
        "{who} searches {at} and finds no loot.", "{who}探索 {at}，没有找到物品。"
    ),
    "moved": Text("{who} walks from {origin} to {to}.", "{who}从 {origin} 走到 {to}。"),
    "moved.fleeing": Text("{who} flees from {origin} to {to}.", "{who}从 {origin} 逃到 {to}。"),
    "hid": Text("{who} hides.", "{who}潜伏起来。"),
    "encounter_began.move": Text(
        "{who} walks in on {other} at {at} ({began_in} phase).",
        "{who}在 {at} 撞见了{other}（{began_in}阶段）。",
    ),
    "encounter_began.explore": Text(
        "{who} discovers {other} at {at} ({began_in} phase).",
        "{who}在 {at} 搜出了{other}（{began_in}阶段）。",
    ),
    "encounter_began.attack": Text(
        "{who} sets upon {other} at {at} ({began_in} phase).",
        "{who}在 {at} 向{other}发起攻击（{began_in}阶段）。",
    ),
    "choices_shown": Text(
        "Exchange {round}: {first} {first_choice}, {second} {second_choice}.",
        "第 {round} 轮交锋：{first}{first_choice}，{second}{second_choice}。",
    ),
    "struck.hit": Text(
        "{who} hits {target} ({weapon}, {chance}%).",
        "{who}用{weapon}击中了{target}（命中率 {chance}%）。",
    ),
    "struck.miss": Text(
        "{who} misses {target} ({weapon}, {chance}%).",
        "{who}的{weapon}没有击中{target}（命中率 {chance}%）。",
    ),
    "wounded": Text(
        "{who} is cut while retreating. Wounds: {wounds}.",
        "{who}回退时被砍伤，现有 {wounds} 处伤口。",
    ),
    "wounded.grave": Text(
        "{who} is cut once too often, and loses life.", "{who}再次被砍伤，伤势过重，失去了生命值。"
    ),
    "encounter_ended.killed": Text("The fight is over.", "战斗结束了。"),
    "encounter_ended.fled": Text("The fight breaks off.", "战斗中断了。"),
    "encounter_ended.both_retreated": Text("Both back away.", "双方各自退开。"),
    "encounter_ended.standoff": Text("The fight ends in a standoff.", "双方僵持不下，就此罢手。"),
    "died.strike": Text("{who} is killed by {by} at {at}.", "{who}在 {at} 被{by}杀死。"),
    "died.wounds": Text(
        "{who} dies of wounds at {at}, fleeing from {by}.",
        "{who}没能从{by}手下逃脱，在 {at} 伤重而死。",
    ),
    "dropped": Text("{who}'s bag falls at {at}: {items}.", "{who}的背包掉在 {at}：{items}。"),
    "death_announced": Text(
        "{who} is out. Players left: {humans_left}.", "{who}出局，还剩 {humans_left} 人。"
    ),
    "match_ended.last_alive": Text(
        "{winner} is the last alive, and wins.", "{winner}活到了最后，获得胜利。"
    ),
    "match_ended.story": Text(
        "{winner} finishes the story: {ending}", "{winner}完成了剧情：{ending}"
    ),
    "match_ended.no_survivors": Text("The dark takes them all.", "黑暗吞没了所有人，无人生还。"),
    "died.trap": Text("{who} dies in a trap at {at}.", "{who}在 {at} 死于陷阱。"),
    "died.closing": Text("{who} is swallowed by the dark at {at}.", "{who}在 {at} 被黑暗吞没。"),
    "door_placed.one_way": Text(
        "A one-way door leads from {origin} to {to}.", "一道单向门从 {origin} 通往 {to}。"
    ),
    "door_placed": Text(
        "A door stands between {origin} and {to}.", "{origin} 与 {to} 之间有一道门。"
    ),
    "unlocked": Text(
        "{who} unlocks the door from {at} to {to}.", "{who}打开了 {at} 通往 {to} 的门。"
    ),
    "seal_opened": Text("With a groan, a seal gives way.", "一声闷响，封印解开了。"),
    "clue_found.tracks": Text(
        "{who} finds tracks leading off {toward}, left {age}.",
        "{who}发现{age}留下的脚印，通向{toward}。",
    ),
    "clue_found.blood": Text("{who} finds blood, shed {age}.", "{who}发现{age}留下的血迹。"),
    "clue_found.blood_trail": Text(
        "{who} finds blood leading off {toward}, shed {age}.",
        "{who}发现{age}留下的血迹，一路滴向{toward}。",
    ),
    "clue_found.corpse": Text(
        "{who} finds the body of {corpse}, who died {age}.",
        "{who}发现了{corpse}的尸体，死于{age}。",
    ),
    "clue_found.searched": Text(
        "{who} sees that someone searched here {age}.", "{who}发现这里{age}被人翻过。"
    ),
    "trap_placed": Text("A trap waits at {at}: {trap}.", "{at} 藏着陷阱：{trap}。"),
    "trap_set": Text("{who} sets a trap at {at}: {trap}.", "{who}在 {at} 布下了{trap}。"),
    "trap_spotted": Text("{who} spots a trap at {at}: {trap}.", "{who}在 {at} 识破了{trap}。"),
    "trap_disarmed": Text("{who} disarms a trap at {at}: {trap}.", "{who}拆除了 {at} 的{trap}。"),
    "trap_sprung": Text(
        "{who} springs a trap at {at}: {trap}. Wounds: {wounds}.",
        "{who}在 {at} 触发了{trap}，现有 {wounds} 处伤口。",
    ),
    "trap_sprung.unhurt": Text(
        "{who} springs a trap at {at}: {trap}.", "{who}在 {at} 触发了{trap}。"
    ),
    "trap_sprung.held": Text(
        "{who} is caught at {at}: {trap}. Turns held: {holds}.",
        "{who}在 {at} 被{trap}困住，{holds} 回合内无法脱身。",
    ),
    "event_announced": Text("Coming in round {round}: {event}", "第 {round} 回合将至——{event}"),
    "event_announced.placed": Text(
        "Coming in round {round}, at {at}: {event}", "第 {round} 回合将至，位置 {at}——{event}"
    ),
    "event_began": Text("Now: {event}", "此刻——{event}"),
    "rooms_doomed": Text(
        "Closing as round {round} begins: {rooms}.", "第 {round} 回合开始时将被吞没：{rooms}。"
    ),
    "room_closed": Text("The dark closes over {at}.", "黑暗吞没了 {at}。"),
    "loot_shifted": Text(
        "Carried off from {origin} to {to}: {items}.", "{items}从 {origin} 被卷到了 {to}。"
    ),
    "vigil_began": Text(
        "Someone has begun a vigil: {goal} Turns to go: {turns}.",
        "有人开始坚守：{goal}还剩 {turns} 回合。",
    ),
    "vigil_broken": Text("A vigil is broken.", "坚守被打断了。"),
    "goal_reached": Text("{who} reaches a goal: {goal}", "{who}达成目标：{goal}"),
    "match_ended.round_limit": Text("Time runs out, and nobody wins.", "回合用尽，无人获胜。"),
    **EFFECT_SENTENCES,
}

DIRECTIONS = {
    "east": Text("to the east", "东边"),
    "here": Text("in this room", "这个房间里"),
    "north": Text("to the north", "北边"),
    "south": Text("to the south", "南边"),
    "west": Text("to the west", "西边"),
}
PHASES = {"action": Text("action", "行动"), "movement": Text("movement", "移动")}
CHOICES = {"attack": Text("attacks", "攻击"), "retreat": Text("retreats", "回退")}
AGES = {0: Text("this round", "本回合"), 1: Text("a round ago", "上一回合")}
ROUNDS_AGO = Text("{age} rounds ago", " {age} 回合前")
TITLED = Text("{name}. {text}", "{name}。{text}")
NOTHING = Text("nothing", "无")
NOBODY = Text("Nobody", "没有人")
