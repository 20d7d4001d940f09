"""Why a site was not published."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text

_IN_USE = Text(
    "a program has it open, or you may not change it. Close what uses it, and try again",
    "它正被其他程序占用，或你没有修改权限。请关闭占用它的程序后重试",
)
_FULL = Text("the disk is full. Make room, and try again", "磁盘已满。请腾出空间后重试")
_CAUSES = {
    errno.EACCES: _IN_USE,
    errno.EPERM: _IN_USE,
    errno.EBUSY: _IN_USE,
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
}


class CannotWrite(TurnwrightError):
    template = Text(
        "Cannot write {path}: {cause}. What was there is unchanged.",
        "无法写入 {path}：{cause}。原有内容没有改动。",
    )


class NothingToPlay(TurnwrightError):
    template = Text(
        "These packs cannot be played yet, so nothing was published. The auto chess needs a recipe "
        "and a piece, and DarkForest a weapon. Add them, or leave that game out of `games`.",
        "这些内容包还不能玩，因此没有发布。自走棋至少需要一个配方和一个棋子，"
        "黑暗森林至少需要一件武器。请补上，或从 `games` 里去掉那个游戏。",
    )


class NotOurs(TurnwrightError):
    template = Text(
        "{path} exists, and is not a site that Turnwright published, so it was left alone. "
        "Name a new or empty folder, or a new .zip.",
        "{path} 已存在，而且不是 Turnwright 发布的网站，因此没有改动它。"
        "请指定一个新的或空的文件夹，或一个新的 .zip 文件。",
    )


class InTheWay(TurnwrightError):
    template = Text(
        "Publishing would destroy {name}, which was added to {path}. "
        "Move it away, or publish to another place.",
        "发布会毁掉后来加进 {path} 的 {name}。请把它移走，或发布到别处。",
    )


class StandingInIt(TurnwrightError):
    template = Text(
        "Cannot replace {path} while the terminal is in it. "
        "Name a folder of its own, as in `turnwright publish site`, or run this from outside it.",
        "终端正位于 {path} 之中，无法替换它。"
        "请指定一个单独的文件夹，例如 `turnwright publish site`，或在它之外运行。",
    )


class TooManyFiles(TurnwrightError):
    template = Text(
        "The site has {count:,} files, and game portals take a zip of at most {most:,}. "
        "Use fewer pictures, or publish to a folder.",
        "网站有 {count:,} 个文件，而游戏平台接受的 zip 最多只能有 {most:,} 个。"
        "请减少图片，或发布到文件夹。",
    )


class IncompleteRuntime(TurnwrightError):
    template = Text(
        "{folder} does not hold the runtime:\n{files}\n"
        "Fill it with `turnwright runtime DIR` on a computer that is online.",
        "{folder} 里的运行时不完整：\n{files}\n"
        "请在联网的电脑上用 `turnwright runtime DIR` 填充它。",
    )


class CannotFetch(TurnwrightError):
    template = Text(
        "Could not download {what}, which the first publish needs:\n{causes}\n"
        "Check the connection and try again. Or run `turnwright runtime DIR` on another "
        "computer, and bring that folder to `turnwright publish --runtime DIR`.",
        "无法下载首次发布所需的 {what}：\n{causes}\n"
        "请检查网络后重试。也可以在另一台电脑上运行 `turnwright runtime DIR`，"
        "再把那个文件夹交给 `turnwright publish --runtime DIR`。",
    )


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0) or error.strerror or error
        raise CannotWrite(path=path, cause=cause) from error
