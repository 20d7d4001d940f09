"""Each pick's words: for the editor, the reference and the card."""

from dataclasses import dataclass

from turnwright.core.text import Text


@dataclass(frozen=True)
class PickWords:
    label: Text
    help: Text
    card: Text
    several: Text | None = None  # where the term `targets` takes `{n}` of them


PICK_WORDS = {
    "random": PickWords(
        Text("Random", "随机"),
        Text(
            "One at random, or as many as the term `targets` says.",
            "随机一个，或按词条 `targets` 随机选几个。",
        ),
        Text("a random {group}", "随机一名{group}"),
        Text("each of up to {n} random {group}", "随机至多{n}名{group}"),
    ),
    "all": PickWords(
        Text("All", "全部"), Text("Every one.", "全部。"), Text("each {group}", "每名{group}")
    ),
    "lowest_hp": PickWords(
        Text("Lowest hp", "生命最低"),
        Text("The one with the least hp. A tie is drawn.", "生命最低的一个。并列时随机。"),
        Text("the lowest-HP {group}", "{group}中生命最低者"),
    ),
    "highest_hp": PickWords(
        Text("Highest hp", "生命最高"),
        Text("The one with the most hp. A tie is drawn.", "生命最高的一个。并列时随机。"),
        Text("the highest-HP {group}", "{group}中生命最高者"),
    ),
    "farthest": PickWords(
        Text("Farthest", "最远"),
        Text("The farthest from the holder. A tie is drawn.", "离持有者最远的。并列时随机。"),
        Text("the farthest {group}", "距离最远的{group}"),
        Text("each of the {n} farthest {group}", "距离最远的{n}名{group}"),
    ),
    "most": PickWords(
        Text("Most", "最多"),
        Text(
            "The one with the most of the count in `by`. A tie is drawn.",
            "`by` 的计数最多的。并列时随机。",
        ),
        Text("the {group} with the highest {by}", "{group}中{by}最高者"),
        Text("each of the {n} {group} with the highest {by}", "{group}中{by}最高的{n}名"),
    ),
    "least": PickWords(
        Text("Least", "最少"),
        Text(
            "The one with the least of the count in `by`. A tie is drawn.",
            "`by` 的计数最少的。并列时随机。",
        ),
        Text("the {group} with the lowest {by}", "{group}中{by}最低者"),
        Text("each of the {n} {group} with the lowest {by}", "{group}中{by}最低的{n}名"),
    ),
    "first": PickWords(
        Text("First", "最先"),
        Text(
            "The first in turn order, or of the fallen the first to die.",
            "行动顺序最靠前的；对阵亡者则是最先阵亡的。",
        ),
        Text("the first {group}{order}", "{group}中{order}最靠前者"),
        Text("each of the first {n} {group}{order}", "{group}中{order}最靠前的{n}名"),
    ),
    "last": PickWords(
        Text("Last", "最后"),
        Text(
            "The last in turn order, or of the fallen the last to die.",
            "行动顺序最靠后的；对阵亡者则是最后阵亡的。",
        ),
        Text("the last {group}{order}", "{group}中{order}最靠后者"),
        Text("each of the last {n} {group}{order}", "{group}中{order}最靠后的{n}名"),
    ),
}
