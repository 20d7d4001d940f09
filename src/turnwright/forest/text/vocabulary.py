"""The words of effects: each one's name, and the phrase that it makes on a card."""

from turnwright.core.text import Text

WHEN = {
    "used": Text("Used", "使用"),
    "used_in_fight": Text("Used in a fight", "战斗中使用"),
    "used_on_passage": Text("Used on a passage", "对通道使用"),
    "thrown": Text("Thrown", "投掷"),
    "hit": Text("On a hit", "击中对方时"),
    "cut": Text("On cutting a runner", "砍伤逃跑者时"),
    "hit_or_cut": Text("On a hit or a cut", "击中或砍伤对方时"),
    "struck": Text("On being hit or cut", "被击中或砍伤时"),
    "met": Text("As a fight begins", "遭遇开始时"),
    "fled": Text("On fleeing", "逃脱时"),
    "entered": Text("On entering", "进入房间时"),
    "searched": Text("On searching", "探索时"),
    "hid": Text("On hiding", "潜伏时"),
    "turn": Text("Each turn", "每回合"),
    "died": Text("On dying", "死亡时"),
    "ended": Text("When it runs out", "耗尽时"),
    "sprung": Text("When sprung", "触发时"),
    "began": Text("As it begins", "开始时"),
}
WHO = {
    "self": Text("you", "你"),
    "other": Text("your opponent", "对手"),
    "owner": Text("its owner", "其主人"),
    "everyone": Text("everyone", "所有人"),
    "others": Text("everyone else", "其他所有人"),
}
STATES = {
    "wounded": Text("wounded", "有伤口"),
    "hidden": Text("hidden", "正在潜伏"),
    "human": Text("a player", "是玩家"),
}
WHERE = {
    "here": Text("where it was set off", "在触发处"),
    "center": Text("at the center", "在地图中心"),
    "random": Text("in one random room", "在一个随机房间"),
}
TO = {
    "back": Text("back to the room last left", "来时的房间"),
    "nearby": Text("through a random exit", "随机的相邻房间"),
    "anywhere": Text("to a random room that could be walked to", "任意一个走得到的房间"),
    "there": Text("to that room", "那个房间"),
    "center": Text("to the center", "地图中心"),
}
NEWS = {
    "passages": Text("the passages", "通道"),
    "people": Text("the rooms with someone in them", "有人的房间"),
    "traps": Text("the traps", "陷阱"),
    "loot": Text("the rooms where something lies", "有物资的房间"),
}
CLUES = {
    "tracks": Text("tracks", "脚印"),
    "blood": Text("blood", "血迹"),
    "searched": Text("signs of a search", "翻找的痕迹"),
    "none": Text("no clues at all", "抹去所有线索"),
}
TRAITS = {
    "trackless": Text("Leaves no tracks", "不留脚印"),
    "silent": Text("Walks and flees without noise", "行走和逃跑没有声音"),
    "unpursued": Text("Retreats without being pursued or cut", "回退时不会被追击或砍伤"),
    "trapproof": Text("Springs no trap by walking in", "走进房间不会触发陷阱"),
    "deaf": Text("Hears nothing", "听不到任何动静"),
    "stuck": Text("Cannot be taken off", "无法卸下"),
}

_CLOSES = Text(
    "warns everyone, and after {rounds} closes {rooms} for good, killing whoever is there",
    "向所有人预警，再过{rounds}永久关闭{rooms}，留在里面的人会死",
)
# By step: its name, and its phrase.
STEPS = {
    "wound": (Text("Wound", "致伤"), Text("deals {wounds} to {who}", "给{who}造成{wounds}")),
    "heal": (Text("Heal", "治疗"), Text("heals {wounds} for {who}", "为{who}治好{wounds}")),
    "damage": (
        Text("Damage", "伤害"),
        Text("takes {amount} life from {who}", "使{who}失去 {amount} 点生命"),
    ),
    "restore": (
        Text("Give life", "增加生命"),
        Text("gives {amount} life to {who}", "使{who}获得 {amount} 点生命"),
    ),
    "hold": (Text("Hold", "困住"), Text("holds {who} for {turns}", "困住{who}{turns}")),
    "hide": (Text("Hide", "隐藏"), Text("hides {who}", "使{who}进入潜伏")),
    "expose": (Text("Expose", "暴露"), Text("brings {who} out of hiding", "使{who}现身")),
    "move": (Text("Move", "移动"), Text("moves {who} {what}", "把{who}移到{what}")),
    "apply": (
        Text("Apply a status", "施加状态"),
        Text("puts {what} on {who}{lasting}", "使{who}获得{what}{lasting}"),
    ),
    "remove": (
        Text("Remove a status", "解除状态"),
        Text("rids {who} of {what}", "为{who}解除{what}"),
    ),
    "give": (Text("Give", "给予"), Text("gives {items} to {who}", "给予{who}{items}")),
    "take": (Text("Take", "销毁"), Text("takes {items} from {who}", "使{who}失去{items}")),
    "steal": (Text("Steal", "偷取"), Text("steals {items} from {who}", "从{who}身上偷走{items}")),
    "refill": (
        Text("Refill", "补充"),
        Text("refills {what} by {amount} for {who}", "为{who}的{what}补充 {amount} 点"),
    ),
    "reveal": (
        Text("Reveal", "揭示"),
        Text("shows {who} {what} {area}", "向{who}揭示{area}的{what}"),
    ),
    "alert": (
        Text("Alert", "示警"),
        Text("tells {who}, and nobody else, where it happened", "只向{who}报知事发的房间"),
    ),
    "noise": (
        Text("Noise", "噪音"),
        Text("has {who} make noise {amount}", "使{who}发出 {amount} 级噪音"),
    ),
    "light": (
        Text("Light", "照亮"),
        Text(
            "sheds light {area} for {rounds}, for everyone who can see it",
            "照亮{area}{rounds}，看得到的人都能看清",
        ),
    ),
    "clue": (Text("Leave a clue", "留下线索"), Text("leaves {what} {area}", "在{area}留下{what}")),
    "drop": (Text("Drop", "掉落"), Text("drops {items} {area}", "在{area}掉落{items}")),
    "trap": (Text("Lay a trap", "布下陷阱"), Text("lays {what} {area}", "在{area}布下{what}")),
    "bar": (Text("Bar", "封堵"), Text("bars {ways} for {rounds}", "封住{ways}{rounds}")),
    "unlock": (
        Text("Unlock", "开锁"),
        Text("clears {ways} of locks and bars", "解除{ways}的门锁和封堵"),
    ),
    "open": (Text("Open a seal", "解开封印"), Text("opens a seal", "解开一道封印")),
    "amplify": (
        Text("Amplify", "放大动静"),
        Text(
            "raises everyone's exposure by {amount} for {rounds}",
            "使所有人的暴露增加 {amount}，持续{rounds}",
        ),
    ),
    "muffle": (
        Text("Muffle", "掩盖动静"),
        Text(
            "lowers everyone's exposure by {amount} for {rounds}",
            "使所有人的暴露减少 {amount}，持续{rounds}",
        ),
    ),
    "close": (Text("Close a room", "关闭房间"), _CLOSES),
    "shrink": (Text("Shrink the map", "收缩地图"), _CLOSES),
}
