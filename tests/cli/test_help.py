import subprocess
import sys

DESCRIPTIONS = """
import sys, typer
sys.argv = ["turnwright", "--lang", "zh"]
from turnwright.cli.app import app

def walk(command):
    print(ascii(command.help))
    for parameter in command.params:
        print(ascii(parameter.help))
    for child in getattr(command, "commands", {}).values():
        walk(child)

walk(typer.main.get_command(app))
"""


def test_every_command_and_option_has_help_in_chinese():
    ran = subprocess.run([sys.executable, "-c", DESCRIPTIONS], capture_output=True, text=True)
    lines = ran.stdout.splitlines()
    assert len(lines) > 20, ran.stderr
    assert [line for line in lines if "\\u" not in line] == []
