"""The sentence for each event, and the words that fill its slots."""

from turnwright.core.text import Text

# By an event's type, or by `type.variant`. A slot is one of the event's fields.
SENTENCES = {
    "map_laid": Text(
        "The forest is {width} by {height} rooms.", "森林共有 {width}×{height} 个房间。"
    ),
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
        "{who} is out. Humans left: {humans_left}.", "{who}出局，还剩 {humans_left} 人。"
    ),
    "match_ended.last_alive": Text(
        "{winner} is the last alive, and wins.", "{winner}活到了最后，获得胜利。"
    ),
    "match_ended.round_limit": Text("Time runs out, and nobody wins.", "回合用尽，无人获胜。"),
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
NOTHING = Text("nothing", "无")
NOBODY = Text("Nobody", "没有人")
