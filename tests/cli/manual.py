"""Finds the commands that a page of the manual shows.

Every fenced block names its language. Commands are the lines of an `sh` block, the `$ ` lines of a
`console` or `text` block, and the whole of a `python` block. A command that should not exit with 0
ends in a comment such as `# exit 4`. The lines under a `$ ` command are part of its output, with
`…` for anything left out. A comment on the line before a block may say how to test it:

    <!-- test: 1..1e6 => 1..100; 1e5 => 20 -->    with these replacements, whatever its output
    <!-- elsewhere: WHAT RUNS IT -->              not here
    <!-- untested: REASON -->                     not at all
"""

import re
from dataclasses import dataclass, field

FENCE = re.compile(
    r"^(?:<!-- (?P<mark>test|elsewhere|untested): (?P<note>[^\n]*) -->\n)?"
    r"```(?P<language>\w*)\n(?P<body>.*?)^```$",
    re.MULTILINE | re.DOTALL,
)
HERE_DOCUMENT = re.compile(r"<<\s*'?(\w+)'?")


@dataclass
class Command:
    text: str
    shown: list = field(default_factory=list)

    @property
    def exit_code(self):
        stated = re.search(r"\s#.*\bexit (\d+)", self.text)
        return int(stated[1]) if stated else 0

    def is_open(self):
        """Whether the next line belongs to it."""
        document = HERE_DOCUMENT.search(self.text)
        if document:
            return document[1] not in self.text.splitlines()
        return self.text.endswith(("\\", "|", "&&"))

    def first_missing_line(self, output):
        """The first shown line that the output lacks, or has out of order. Times may differ."""
        lines = iter(output.splitlines())
        for shown in self.shown:
            if shown.strip() in ("", "…") or shown.startswith("Time"):
                continue
            pattern = re.compile(".*".join(map(re.escape, shown.rstrip().split("…"))))
            if not any(pattern.fullmatch(line.rstrip()) for line in lines):
                return shown
        return None


def commands_in(body, prompt=""):
    commands = []
    for line in body.splitlines():
        if commands and commands[-1].is_open():
            commands[-1].text += "\n" + line
        elif line.startswith(prompt) and line.strip():
            commands.append(Command(line.removeprefix(prompt)))
        elif commands:
            commands[-1].shown.append(line)
    return commands


def replaced(body, note):
    for pair in note.split("; "):
        old, new = pair.split(" => ")
        if old not in body:
            raise ValueError(f"the test replaces {old!r}, which is not in:\n{body}")
        body = body.replace(old, new)
    return body


def commands_of(page):
    for block in FENCE.finditer(page):
        language, body = block["language"], block["body"]
        if not language:
            raise ValueError(f"this block names no language:\n{body}")
        if block["mark"] in ("elsewhere", "untested"):
            continue
        if block["mark"]:
            body = replaced(body, block["note"])
        if language == "python":
            yield Command(f"python3 - <<'PYTHON'\n{body}PYTHON")
        elif language in ("sh", "console", "text"):
            for command in commands_in(body, "" if language == "sh" else "$ "):
                yield Command(command.text) if block["mark"] else command
