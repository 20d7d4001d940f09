"""`turnwright content export` and `turnwright content import`"""

from pathlib import Path
from typing import Annotated

import typer

from turnwright.cli.help import described, worded
from turnwright.cli.options import Lang, Pack, without_repeats
from turnwright.cli.terminal import terminal
from turnwright.core.text import Text

File = Annotated[
    Path,
    typer.Argument(metavar="FILE", help=worded("An .xlsx or .csv file.", ".xlsx 或 .csv 文件。")),
]
Target = Annotated[
    list[Path],
    typer.Option(
        "--pack",
        callback=without_repeats,
        metavar="DIR",
        help=worded(
            "The pack to change; made if need be. Of several, the last.",
            "要修改的内容包，不存在则新建。指定多个时修改最后一个。",
        ),
    ),
]


@described("把两个游戏的所有数值导出为表格。")
def export_numbers(file: File, pack: Pack = None, _lang: Lang = None) -> None:
    """Write all the numbers of both games to a spreadsheet."""
    from turnwright.packs.content import load_content
    from turnwright.packs.sheets.exporting import export_sheet
    from turnwright.packs.text_files import file_error
    from turnwright.packs.whole_files import replacing

    suffix = file.suffix.lower()
    if suffix not in (".xlsx", ".csv"):
        raise file_error(
            file, Text("the name must end in .xlsx or .csv", "文件名必须以 .xlsx 或 .csv 结尾")
        )
    sheet = export_sheet(load_content(pack), "csv" if suffix == ".csv" else "xlsx")
    try:
        with replacing(file) as stream:
            stream.write(sheet)
    except OSError as error:
        raise file_error(
            file,
            Text(f"cannot be written: {error.strerror}", f"无法写入：{error.strerror}"),
            Text(
                "Check the folder, and close the file if Excel or WPS has it open",
                "请检查文件夹；如果文件正在 Excel 或 WPS 中打开，请先关闭",
            ),
        ) from None
    terminal.say(Text(f"Wrote {file}", f"已写入 {file}"))


@described("把表格里改过的数值写入内容包，并逐条列出。")
def import_numbers(file: File, pack: Target, _lang: Lang = None) -> None:
    """Write a spreadsheet's changed numbers to a pack, and list them."""
    from turnwright.packs.history import RecordingWriter
    from turnwright.packs.sheets.importing import import_sheet

    writer = RecordingWriter(pack, "import")
    with writer.locked():
        edits = import_sheet(file, writer, str(file))
    for edit in edits:
        terminal.say(edit.text())
    terminal.say(Text(f"Numbers changed: {len(edits)}", f"共修改 {len(edits)} 个数值"))
