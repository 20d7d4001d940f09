"""Writes data as valid YAML in the many ways that people and programs do."""

import json

WORDS = ["No", "null", "3", "1e3", "a: b", "# x", " a\n b\n", "p\n q", "毒", "", "x y", "*", "x\ty"]
WORDS += ["it's", "a,b", "1:30", "😀", "#.\n.#\n", "-", "\xa0", "z\n\n"]
KEYS = ["a", "b", "c", "d", "7", "k: k", "猫"]


def any_value(rng, depth=3):
    kind = rng.randrange(6 if depth else 3)
    if kind < 3:
        return rng.choice([WORDS, WORDS, [0, -3, 2.5, True, None]][kind])
    if kind == 3:
        return [any_value(rng, depth - 1) for _ in range(rng.randrange(4))]
    return any_mapping(rng, depth - 1)


def any_mapping(rng, depth=2):
    return {key: any_value(rng, depth) for key in rng.sample(KEYS, rng.randrange(4))}


def altered(rng, value):
    if rng.random() < 0.15:
        return any_value(rng)
    if isinstance(value, dict):
        kept = {key: altered(rng, part) for key, part in value.items() if rng.random() < 0.8}
        return kept | (any_mapping(rng, 1) if rng.random() < 0.3 else {})
    if isinstance(value, list):
        kept = [altered(rng, part) for part in value if rng.random() < 0.8]
        if rng.random() < 0.3:
            kept.insert(rng.randint(0, len(kept)), any_value(rng, 1))
        return kept
    return value


class OddWriter:
    """Its comments are `# note1;`, `# note2;` and so on."""

    def __init__(self, rng):
        self.rng, self.notes = rng, 0

    def file(self, entries):
        pick = self.rng.choice
        head = pick(["", "", self.note() + "\n", "---\n", "%YAML 1.2\n---\t\n", "---\n---\n"])
        if not entries:
            body = pick(["", "{}", "~"])
        elif self.rng.random() < 0.15:
            body = self.flow(entries, 0)
        else:
            body = self.block(entries, pick([0, 0, 0, 2]))[1:]
        ends = ["\n", "\n", "\n---\n", f"\n\n{self.note()}\n"] + ["\n...\n"] * bool(body)
        text = head + body + pick(ends)
        if text.endswith(";\n") and pick([True, False]):
            text = text[:-1]
        lines = text.split("\n")
        endings = pick([["\n"], ["\n"], ["\r\n"], ["\r\n", "\n", "\t\n"]])
        return pick(["", "", "\ufeff"]) + "".join(n + pick(endings) for n in lines[:-1]) + lines[-1]

    def note(self):
        self.notes += 1
        return f"# note{self.notes};"

    def gap(self):
        return self.rng.choice([" ", " ", " ", "   ", "\t", " \t", "\xa0"])

    def tail(self):
        return self.gap() + self.note() if self.rng.random() < 0.3 else ""

    def anchor(self):
        return f"&n{self.rng.randrange(99)}{self.gap()}" if self.rng.random() < 0.1 else ""

    def block(self, value, column):
        text, margin = "", "\n" + " " * column
        for key in value if isinstance(value, dict) else range(len(value)):
            text += self.rng.choice([""] * 5 + ["\n"])
            if self.rng.random() < 0.15:
                text += "\n" + " " * self.rng.randint(0, column) + self.note()
            if isinstance(value, list):
                text += f"{margin}-{self.after_head(value[key], column, True)}"
                continue
            head = self.rng.choice(["{}:"] * 8 + ["{}\t:", "? {}" + margin + ":"])
            text += margin + head.format(self.scalar(key)) + self.after_head(value[key], column)
        return text

    def after_head(self, value, column, in_list=False):
        pick = self.rng.choice
        if isinstance(value, dict | list) and value and self.rng.random() < 0.65:
            step = pick([2, 4, 0 if isinstance(value, list) and not in_list else 1])
            text = self.block(value, column + step)
            if in_list and step > 1 and "#" not in text.lstrip()[0] and pick([True, False]):
                return " " * (step - 1) + text.lstrip()
            return pick(["", "", " &m"]) + self.tail() + text
        if value in ("p\n q", "#.\n.#\n") and pick([True, False]):
            rows = "".join("\n" + " " * (column + 3) + row for row in value.splitlines())
            return f"{self.gap()}|{'-' * (value[-1] != chr(10))}{self.tail()}{rows}"
        if value is None and pick([True, False]):
            return self.tail()
        return self.gap() + self.flow(value, column) + self.tail()

    def flow(self, value, column):
        if not isinstance(value, dict | list):
            return self.anchor() + self.scalar(value)

        def space():
            broken = self.rng.random() < 0.2
            return f"{self.tail()}\n{' ' * (column + 2)}" if broken else self.rng.choice(["", " "])

        if isinstance(value, list):
            parts, ends = [self.flow(part, column) for part in value], "[]"
        else:
            pairs = [(self.scalar(key), self.flow(part, column)) for key, part in value.items()]
            parts = [f"{k}:{self.gap()}{'' if v == 'null' else v}" for k, v in pairs]
            ends = "{}"
        inner = ",".join(space() + part for part in parts)
        inner += self.rng.choice(["", "", ","]) if parts else ""
        return f"{self.anchor()}{ends[0]}{inner}{space()}{ends[1]}"

    def scalar(self, value):
        ways = [json.dumps(value)]
        if isinstance(value, str) and value.isprintable():
            ways.append("'" + value.replace("'", "''") + "'")
        if value in ("No", "毒", "x y", "x\ty", "it's", "1:30", "😀", *"abcd7猫"):
            ways += [value] * 4
        return self.rng.choice(ways + ["!!str\t3"] * (value == "3"))
