"""What can go wrong with a save."""

from typing import ClassVar

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text


class SaveError(TurnwrightError):
    """Whichever it is, the save is as it was."""


class UnusableFolder(SaveError):
    template = Text(
        "Games cannot be saved in {folder} ({cause}). Choose another folder with `--data`.",
        "无法在 {folder} 保存游戏（{cause}）。请用 `--data` 指定别的文件夹。",
    )


class UnknownSave(SaveError):
    template = Text("There is no such save.", "没有这个存档。")


class NewerSave(SaveError):
    template = Text(
        "{file} has save format {found}, and this Turnwright reads up to format {known}. "
        "Update Turnwright to go on with it.",
        "{file} 的存档格式是第 {found} 版，而当前的 Turnwright 最高只能读取第 {known} 版。"
        "请升级后再继续。",
    )


class DamagedSave(SaveError):
    template = Text(
        "The save {file} is damaged, and has been left as it is.",
        "存档 {file} 已损坏，文件保持原样，未作改动。",
    )


class NotASave(SaveError):
    template = Text(
        "{file} is not a save file. Choose one whose name ends in .sqlite, and unpack it first if "
        "it is in an archive.",
        "{file} 不是存档文件。请选择以 .sqlite 结尾的文件；如果它在压缩包里，请先解压。",
    )


class SaveTooLarge(SaveError):
    template = Text(
        "{file} holds over {limit} MiB, which is too much to open here.",
        "{file} 的内容超过 {limit} MiB，无法在这里打开。",
    )


class OtherGame(SaveError):
    template = Text("{file} is a save of the other game.", "{file} 是另一款游戏的存档。")


class SaveContentRefused(SaveError):
    template = Text(
        "The save {file} is whole, but this Turnwright refuses the content in it. Keep the file, "
        "and open it with the version that wrote it. {fault}",
        "存档 {file} 是完整的，但当前的 Turnwright 不接受其中的游戏内容。"
        "请保留文件，用保存它的那个版本打开。{fault}",
    )


class SaveNotResumed(SaveError):
    template = Text(
        "Turnwright failed to take up the save {file} ({cause}). The file passes its checks, so "
        "this is probably a bug. Keep the file, and please report it.",
        "Turnwright 未能载入存档 {file}（{cause}）。文件本身通过了校验，这很可能是程序的问题。"
        "请保留文件，并向我们反馈。",
    )


class SaveUnavailable(SaveError):
    template = Text(
        "The save {file} cannot be reached just now ({cause}). Try again.",
        "暂时无法访问存档 {file}（{cause}），请重试。",
    )


class NotSaved(SaveError):
    template = Text(
        "That could not be saved ({cause}), so it was not carried out. "
        "Check that the disk has room and can be written to, then try again.",
        "无法保存（{cause}），所以这一步没有执行。请确认磁盘还有空间并且可以写入，然后重试。",
    )


class SaveMovedOn(SaveError):
    template = Text(
        "Another server has just played this game, so that was not carried out. Look again.",
        "另一个服务器刚刚推进了这局游戏，所以这一步没有执行。请查看最新的局面。",
    )


class Finding(Exception):
    """Raised by a check of a save's data, for a caller that knows the file's name."""

    reported_as: ClassVar[type[SaveError]]


class Damage(Finding):
    reported_as = DamagedSave


class OfTheOtherGame(Finding):
    reported_as = OtherGame


def require(holds: bool) -> None:
    """For what is true of every save that was ever written."""
    if not holds:
        raise Damage
