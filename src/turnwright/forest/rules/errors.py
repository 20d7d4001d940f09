"""Why the rules refuse a command."""

from turnwright.core.errors import Refused
from turnwright.core.text import Text


class UnknownCharacter(Refused):
    template = Text("There is no such character.", "没有这个角色。")


class CharacterDead(Refused):
    template = Text("The dead do not act.", "死去的角色无法行动。")


class TurnInProgress(Refused):
    template = Text("The last turn has not finished.", "上一个回合还没有结束。")


class NotYourTurn(Refused):
    template = Text("It is not your turn.", "还没有轮到你。")


class WrongPhase(Refused):
    template = Text("That can only be done in the {phase} phase.", "只有在{phase}阶段才能这样做。")


class MatchOver(Refused):
    template = Text("The match is over.", "对局已经结束。")


class AlreadyExplored(Refused):
    template = Text("You have already explored this turn.", "本回合已经探索过了。")


class AlreadyAttacked(Refused):
    template = Text("You have already attacked this turn.", "本回合已经发起过攻击了。")


class AlreadyMoved(Refused):
    template = Text("Fleeing used up this turn's move.", "逃跑已经用掉了本回合的移动。")


class NoPassage(Refused):
    template = Text("There is no way into that room from here.", "从这里走不到那个房间。")


class TargetNotSeen(Refused):
    template = Text("You see no such enemy here.", "这里看不到这个敌人。")


class NotInBag(Refused):
    template = Text("There is no {item} in the bag.", "背包里没有{item}。")


class ConflictingItem(Refused):
    template = Text(
        "The bag holds a different item under the id {item}.",
        "背包里已有编号同为 {item} 的另一种物品。",
    )


class NotEquippable(Refused):
    template = Text("{item} cannot be equipped.", "{item}无法装备。")


class NotEquipped(Refused):
    template = Text("{item} is not equipped.", "没有装备{item}。")


class NotUsable(Refused):
    template = Text("{item} cannot be used that way.", "{item}无法这样使用。")


class NoWound(Refused):
    template = Text("There is no wound to treat.", "没有需要处理的伤口。")


class NoUse(Refused):
    template = Text("{item} would do nothing now.", "现在使用{item}不会有任何效果。")


class Empty(Refused):
    template = Text("{item} has run out.", "{item}已经耗尽。")


class AlreadyUsed(Refused):
    template = Text("{item} can be used only once a turn.", "{item}每回合只能使用一次。")


class OutOfRange(Refused):
    template = Text("{item} cannot be thrown to that room.", "{item}扔不到那个房间。")


class Stuck(Refused):
    template = Text("{item} will not come off.", "{item}取不下来。")


class NothingToReload(Refused):
    template = Text(
        "Reloading needs a gun in hand, room in it, and ammunition.",
        "装弹需要手持枪械、弹仓未满，并且有弹药。",
    )


class NotInEncounter(Refused):
    template = Text("You are not in an encounter.", "你不在遭遇中。")


class AlreadyChosen(Refused):
    template = Text("You have already chosen for this round.", "这一轮你已经做出了选择。")


class ChoicesIncomplete(Refused):
    template = Text(
        "A round needs one choice from each of its two sides.", "每一轮都需要交战双方各做一个选择。"
    )


class ForcedRound(Refused):
    template = Text(
        "Nobody may retreat in the first round after exploring.", "探索引发的遭遇，首轮不能回退。"
    )


class NoWayOut(Refused):
    template = Text("There is no way out to retreat by.", "无路可退。")


class Held(Refused):
    template = Text("You are held fast.", "你被困住了，动弹不得。")


class NotATrap(Refused):
    template = Text("{item} cannot be set as a trap.", "{item}不能用来布置陷阱。")


class AlreadyTrapped(Refused):
    template = Text("There is already a trap in this room.", "这个房间里已经有陷阱了。")


class NoKnownTrap(Refused):
    template = Text("You know of no trap in this room.", "你没有在这个房间里发现陷阱。")


class NoLockedDoor(Refused):
    template = Text("There is no door that way for a key to open.", "那边没有能用钥匙打开的门。")


class MalformedCommand(Refused):
    template = Text("That is not a command: {reason}", "这不是有效的指令：{reason}")
