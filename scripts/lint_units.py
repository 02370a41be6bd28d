"""Prints the files for clang-tidy to read, and writes their compile commands.

clang-tidy spends most of its time on the system's headers, once for each file. So the libraries
are joined into one file and their tests into another, which halves the time.

    lint_units.py BUILD-FOLDER [TARGET…]      named targets are not joined
"""

import json
import re
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path

JOINED_TARGETS = {"libraries": r"upcard_\w+", "tests": r"\w+_tests|fuzz_targets"}


@dataclass
class Unit:
    target: str
    file: Path
    flags: list[str]


def read_units(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        target = re.findall(r"CMakeFiles/(\w+)\.dir/", entry["command"])[0]
        if "/embedded/" not in entry["file"]:
            units.append(Unit(target, Path(entry["file"]), words[1 : words.index("-o")]))
    return units


def join(units: list[Unit], folder: Path) -> list[Unit]:
    """A file that its own target's unity build leaves out stays apart here too."""
    joined = []
    for name, targets in JOINED_TARGETS.items():
        parts = [u for u in units if re.fullmatch(targets, u.target) and "Unity" in u.file.parts]
        file = folder / f"{name}.cpp"
        file.write_text("".join(f'#include "{part.file}"\n' for part in parts))
        joined.append(Unit(name, file, [flag for part in parts for flag in part.flags]))
        units = [unit for unit in units if unit not in parts]
    return joined + units


def main(build: Path, targets: list[str]) -> None:
    folder = build / "units"
    folder.mkdir(exist_ok=True)
    units = read_units(build)
    if unknown := set(targets) - {unit.target for unit in units}:
        sys.exit(f"no such target: {' '.join(unknown)}")
    units = [u for u in units if u.target in targets] if targets else join(units, folder)
    commands = [
        {"directory": str(build), "file": str(u.file), "arguments": ["c++", *u.flags, str(u.file)]}
        for u in units
    ]
    (folder / "compile_commands.json").write_text(json.dumps(commands))
    print(*(unit.file for unit in units), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
