"""Why a batch cannot write to a file, or go on from it."""

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text


class UnknownRowFormat(TurnwrightError):
    template = Text(
        "{path}: the name must end in .parquet or .csv.",
        "{path}：文件名须以 .parquet 或 .csv 结尾。",
    )


class NothingToResume(TurnwrightError):
    template = Text(
        "--resume needs --out, with the file to go on from.",
        "--resume 需要用 --out 指明要接着写的文件。",
    )


class RowsExist(TurnwrightError):
    template = Text(
        "{path} already exists. Add --resume to go on with it, or delete it, or use another name.",
        "{path} 已存在。可以加上 --resume 接着写，也可以删掉它或换个文件名。",
    )


class RowsInUse(TurnwrightError):
    template = Text("Another batch is writing {path}.", "另一批对局正在写入 {path}。")


class RowsUnwritable(TurnwrightError):
    template = Text("{path} cannot be written: {reason}", "无法写入 {path}：{reason}")


class NotRows(TurnwrightError):
    template = Text(
        "{path} is not a file that simulate wrote, or another program has saved it in its own way "
        "since. It was left as it is.",
        "{path} 不是 simulate 写出的文件，或者之后被别的程序按其他格式保存过。文件未作改动。",
    )


class OtherJob(TurnwrightError):
    template = Text(
        "{path} is from another job: the game, ruleset, seed, content, bots, their time limit or "
        "the version of Turnwright differ. It was left as it is.",
        "{path} 来自另一项任务：游戏、规则集、种子、内容、机器人、时限或 Turnwright 的版本不同。"
        "文件未作改动。",
    )


class RowChanged(TurnwrightError):
    template = Text(
        "{path}: the row of game {index} has been changed or moved, so the job cannot go on. "
        "Saving from a spreadsheet does that, since it rounds the seeds.",
        "{path}：第 {index} 局所在的行被改动或挪动过，任务无法继续。"
        "用表格软件保存也会这样，因为它会把种子取整。",
    )


class TooManyRows(TurnwrightError):
    template = Text(
        "{path} already has more than {games:,} {game|games}. Ask for at least as many with "
        "--games.",
        "{path} 里的对局已超过 {games:,} 局。--games 不能少于已有的局数。",
    )
