"""The test's end of the line to `driver.gd`."""

import json
import re


def unaimed(command):
    """A command as its button in the bag has it."""
    return {"do": command["do"], "item": command["item"]} if "item" in command else command


class Window:
    """A running client. After each input, it waits for the server and reads the screen again."""

    def __init__(self, connection):
        self._line = connection.makefile("rwb")
        self._read()

    def press(self, *keys):
        """Several keys go in within one frame."""
        self._order("press", keys)

    def fill(self, field, text):
        self._order("fill", field, text)

    def click(self, caption):
        (button,) = (b for b in self.buttons if b["text"].startswith(caption))
        self._order("click", button["path"])

    def click_room(self, at):
        self._order("click_room", *at)

    def click_command(self, command):
        self._order("click", self._button_for(command)["path"])

    def key_for(self, command):
        """The key that its button shows, if any."""
        shown = re.search(r"\[(\w+)]$", self._button_for(command)["text"])
        return shown and shown[1].replace("空格", "Space")

    def type_command(self, command, at):
        """By keys alone, for a seat that stands `at` a room."""
        self.press(self.key_for(unaimed(command)))
        if unaimed(command) == command:
            return
        for _ in range(10):
            (aim,) = (shown for shown in self.commands if "to" in shown)
            if aim == command:
                break
            (x, y), (to_x, to_y) = aim["to"] if command["do"] == "throw" else at, command["to"]
            self.press(
                "Left" if to_x < x else "Right" if to_x > x else "Up" if to_y < y else "Down"
            )
        self.press(self.key_for(command))

    def hurry(self, factor):
        """Speeds up Godot's timers."""
        self._order("hurry", factor)

    def close(self):
        with self._line:
            self._send("quit")

    @property
    def commands(self):
        return [button["command"] for button in self.buttons if button["command"]]

    def _button_for(self, command):
        return next(button for button in self.buttons if button["command"] == command)

    def _order(self, do, *arguments):
        self._send(do, *arguments)
        self._read()

    def _send(self, do, *arguments):
        data = json.dumps({"do": do, "arguments": arguments}).encode()
        self._line.write(len(data).to_bytes(4, "little") + data)
        self._line.flush()

    def _read(self):
        screen = json.loads(self._line.read(int.from_bytes(self._line.read(4), "little")))
        self.buttons = screen["buttons"]
        self.labels = [label.replace("\N{NO-BREAK SPACE}", " ") for label in screen["labels"]]
        self.text = "\n".join(self.labels)
