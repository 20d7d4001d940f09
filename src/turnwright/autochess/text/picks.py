"""Each pick's words: for the editor, the reference and the card."""

from dataclasses import dataclass

from turnwright.core.text import Text


@dataclass(frozen=True)
class PickWords:
    label: Text
    help: Text
    card: Text


PICK_WORDS = {
    "random": PickWords(
        Text("Random", "随机"),
        Text(
            "One at random, or as many as the term `targets` says.",
            "随机一个，或按词条 `targets` 随机选几个。",
        ),
        Text("a random {group}", "随机一名{group}"),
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
}
