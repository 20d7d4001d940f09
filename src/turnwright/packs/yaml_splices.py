"""Works out the smallest changes to a YAML text that turn its values into others."""

from itertools import groupby
from typing import Any

from turnwright.packs.overrides import same
from turnwright.packs.yaml_matching import Added, Kept, kept_entries, kept_pairs
from turnwright.packs.yaml_source import Splice
from turnwright.packs.yaml_spans import Item, Node, Spans
from turnwright.packs.yaml_style import STEP, block_item, block_value, inline, inline_pair


class Splicer:
    """`shared` gathers the changed values that an alias also leads to."""

    def __init__(self, spans: Spans) -> None:
        self.spans, self.text = spans, spans.text
        self.splices: list[Splice] = []
        self.shared: list[Node] = []

    def document(self, root: Node, end: int, old: dict[str, Any], new: dict[str, Any]) -> None:
        self.shared += [root] * root.shared
        kept, added = kept_pairs(root, old, new)
        if not root.is_flow:
            self._edit(root, kept, {})
            self.append(end, added, self.spans.column(root.items[0].start))
        elif kept:
            self._edit(root, kept, {max(kept): added})
        elif not same(old, new):
            self._replace_in_flow(root, new)

    def append(self, end: int, entries: list[Added], column: int, lead: str = "") -> None:
        """New entries go last in their document, each after a blank line."""
        if entries:
            written = len(self.text[:end].rstrip())
            at = self.spans.line_end(written) if written else -1
            at = max([at, *(splice.end for splice in self.splices)])
            margin = "\n\n" + " " * column
            blocks = "".join(margin + block_item(*entry, column, True) for entry in entries)
            self.splices.append(Splice(at, at, lead + blocks))

    def end_last_line(self) -> None:
        """New lines at the very end get their line break, which a `|` text needs."""
        end = len(self.text)
        if any("\n" in each.text and (each.end == end or not end) for each in self.splices):
            self.splices.append(Splice(end, end, "\n"))

    def _update(self, item: Item, in_flow: bool, old: Any, new: Any) -> None:
        node = item.value
        if same(old, new):
            return
        self.shared += [node] * node.shared
        if node.is_mapping and isinstance(new, dict) and not node.is_bare:
            kept, added = kept_pairs(node, old, new)
            if kept:
                self._edit(node, kept, {max(kept): added})
                return
        elif node.is_list and isinstance(new, list) and old and new:
            self._edit(node, *kept_entries(old, new))
            return
        self._forget(node)
        if in_flow and node.start < node.end:
            self._replace_in_flow(node, new)
        elif in_flow:
            self.splices.append(
                Splice(node.end, node.end, f"{':' * (not item.head)} {inline(new)}")
            )
        else:
            self._replace_in_block(item, new)

    def _edit(self, node: Node, kept: Kept, added: dict[int, list[Added]]) -> None:
        """`kept` has old and new values, and `added` what goes after an index, or after -1."""
        for index, (old, new) in kept.items():
            self._update(node.items[index], node.is_flow, old, new)
        for index, values in added.items():
            for key, value in values:
                self._insert(node, index, key, value)
        for stays, run in groupby(range(len(node.items)), kept.__contains__):
            if not stays:
                indexes = list(run)
                self._remove(node, indexes[0], indexes[-1])

    def _insert(self, node: Node, after: int, key: str | None, value: Any) -> None:
        item = node.items[max(after, 0)]
        column = self.spans.column(item.start)
        margin = "\n" + " " * column
        if node.is_flow:
            at, text = item.value.end, inline(value) if key is None else inline_pair(key, value)
            alone = (
                self.spans.starts_line(item) and "#" not in self.text[at : self.spans.line_end(at)]
            )
            gap = " " * (at == item.head) + "," + (margin if alone else " ")
        else:
            at, text, gap = self.spans.last_line_end(item), block_item(key, value, column), margin
        at, text = (item.start, text + gap) if after < 0 else (at, gap + text)
        self.splices.append(Splice(at, at, text))

    def _remove(self, node: Node, first: int, last: int) -> None:
        items = node.items
        for item in items[first : last + 1]:
            self._forget(item.value)
        start, column = items[first].start, self.spans.column(items[first].start)
        margin = "\n" + " " * column
        if not node.is_flow and self.spans.starts_line(items[first]):
            start, end = start - column - 1, self.spans.last_line_end(items[last])
            text = "".join(margin + comment for comment in self.spans.comments(start + 1, end))
            # One blank line is enough where an entry stood between two.
            if not text and self.text[start - 1 : start] == "\n" and self.spans.is_blank(end + 1):
                start -= 1
        else:
            if last + 1 < len(items):
                end, lead = items[last + 1].start, " " * (not self.text[start - 1].isspace())
            else:
                start, end, lead = items[first - 1].value.end, items[last].value.end, " "
            text = "".join(comment + margin for comment in self.spans.comments(start, end))
            text = lead + text if text or self.text[start - 1] == ":" else ""
        self.splices.append(Splice(start, end, text))

    def _replace_in_flow(self, node: Node, new: Any, in_flow: bool = True) -> None:
        quote = node.style if node.style in ("'", '"') else ""
        margin = "\n" + " " * (self.spans.column(node.start) + 1)
        comments = "".join(f" {c}{margin}" for c in self.spans.comments(node.start, node.end))
        tight = self.text[node.start - 1 : node.start] == ":" and not isinstance(new, int | float)
        text = f"{' ' * tight}{comments}{_anchor(node)}{inline(new, in_flow, quote)}"
        self.splices.append(Splice(node.start, node.end, text))

    def _replace_in_block(self, item: Item, new: Any) -> None:
        node, column = item.value, self.spans.column(item.start)
        if item.key or self.text[item.start] != "-":
            text = block_value(new, column, step=self._step(node, column))
        else:
            text = block_item(None, new, column)[1:]
        written = self.text[node.start : node.end]
        is_block = node.style in ("|", ">") or (node.items and not node.is_flow)
        if written and not is_block and "\n" not in text + written:
            self._replace_in_flow(node, new, in_flow=False)
            return
        if item.head is None:
            start, text = self.spans.line_end(node.end), "\n" + " " * column + ":" + text
        else:
            start = item.head
        end = self.spans.last_line_end(item)
        comments = self.spans.comments(start, end)
        if comments and item.head and "#" in self.text[start : self.spans.line_end(start)]:
            first, newline, rest = text.partition("\n")
            text = f"{first}  {comments.pop(0)}{newline}{rest}"
        text += "".join("\n" + " " * column + comment for comment in comments)
        self.splices.append(Splice(start, end, text))

    def _step(self, node: Node, column: int) -> int:
        """A drawing keeps its indentation, so that only its changed rows differ."""
        rows = self.text[node.content : node.end].split("\n")[1:] if node.style == "|" else []
        margins = [len(row) - len(row.lstrip(" ")) for row in rows if row.strip()]
        return min(max(min(margins) - column, STEP), 9) if margins else STEP

    def _forget(self, node: Node) -> None:
        self.shared += [node] * node.shared
        for item in node.items:
            self._forget(item.value)


def _anchor(node: Node) -> str:
    return f"&{node.event.anchor} " if node.event.anchor and not node.target else ""
