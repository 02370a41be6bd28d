"""Every command that can print JSON prints what its schema describes, and no field besides."""

import re

from harness import SCHEMAS, CliTest, parse_json, validate

HAND = "AS 2S 3S 7C 7D 7H 9H TH JH 5D"
OTHER_HAND = "8H QH AC AD 3D 4D 6D 2C 4S KC"
RECORD = "upcard.freecell.record/1"
GAME = "upcard.gin.record/1"

# For each command: arguments, the exit code, and the schema of its --jsonl records.
CASES = {
    "freecell deal": [(["617"], 0, None)],
    "freecell solve": [
        (["1..2", "11982", "--max-nodes", "300"], 3, RECORD),
        (["--board", "endgame", "--goal", "optimal", "--metric", "cards"], 0, RECORD),
    ],
    "freecell min-cells": [(["1..2"], 0, "upcard.freecell.min-cells-record/1")],
    "freecell verify": [(["617", "--moves", "illegal"], 4, None)],
    "freecell hint": [(["--board", "endgame"], 0, None)],
    "freecell review": [(["617", "--moves", "opening"], 0, None)],
    "freecell identify": [(["--board", "start"], 0, None)],
    "gin match": [(["simple", "memory", "--games", "4", "--sprt"], 0, GAME)],
    "gin tournament": [(["simple", "memory", "baseline", "--games", "2"], 0, GAME)],
    "gin replay": [(["games.log"], 0, None), (["games.log", "--game", "1", "--review"], 0, None)],
    "gin bot list": [([], 0, None)],
    "gin bot check": [(["simple"], 0, None)],
    "gin melds": [([HAND], 0, None), (["--hands-from", "hands"], 0, None)],
    "gin score": [(["--knocker", HAND, "--defender", OTHER_HAND], 0, None)],
    "gin hint": [([HAND, "--upcard", "8H"], 0, None), ([HAND, "KC"], 0, None)],
    "gin rules": [([], 0, None)],
    "status": [(["run"], 0, None)],
    "merge": [(["run", "--out", "merged"], 0, RECORD)],
    "submit": [("--shards 2 --out far --dry-run -- freecell solve 1..2".split(), 0, None)],
    "bench": [(["--suite", "tiny", "--repeats", "1", "--threads", "1"], 0, None)],
}


def parts_of(schema, file):
    """A schema, and all that it refers to or offers as alternatives, each with its file."""
    if not isinstance(schema, dict):
        return
    yield schema, file
    if "$ref" in schema:
        name, _, pointer = schema["$ref"].partition("#")
        target = parse_json((SCHEMAS / (name or file)).read_text(encoding="utf-8"))
        for key in pointer.split("/")[1:]:
            target = target[key]
        yield from parts_of(target, name or file)
    for key in "allOf", "anyOf", "oneOf":
        for part in schema.get(key, []):
            yield from parts_of(part, file)
    for key in "then", "else":
        yield from parts_of(schema.get(key), file)


def undescribed(value, schemas, path=""):
    """The paths of the fields that the schemas pass over. An object they leave open has none."""
    parts = [part for schema, file in schemas for part in parts_of(schema, file)]
    if isinstance(value, list):
        for item in value:
            yield from undescribed(item, [(s.get("items"), file) for s, file in parts], path + "[]")
    elif isinstance(value, dict) and any("properties" in s for s, _ in parts):
        for key, item in value.items():
            found = [(s.get("properties", {}).get(key, s.get("additionalProperties")), file)
                     for s, file in parts]
            if all(schema is None for schema, _ in found):
                yield f"{path}.{key}"
            yield from undescribed(item, found, f"{path}.{key}")


class SchemaTest(CliTest):
    def check(self, document, schema=None):
        validate(document, schema)
        file = (schema or document["schema"]).removeprefix("upcard.").replace("/", ".") + ".json"
        self.assertEqual(set(undescribed(document, [({"$ref": file}, file)])), set(), file)

    def json_flags(self):
        listed = re.findall(r"^  (\w[\w -]*?)  +[A-Z]", self.upcard("--help").stdout, re.M)
        helps = {name: self.upcard(*name.split(), "--help").stdout for name in listed}
        flags = {name: re.findall(r"^  (--jsonl?) ", text, re.M) for name, text in helps.items()}
        return {name: found for name, found in flags.items() if found}

    def test_each_command_prints_what_its_schema_describes(self):
        self.write("endgame", "Foundations: H-J C-K D-K S-Q\n: QH KH KS\n")
        self.write("start", self.upcard("freecell", "deal", 617).stdout)
        self.write("illegal", "1h")
        self.write("opening", "83")
        self.write("hands", f"{HAND}\n{OTHER_HAND}\n")
        self.upcard("gin", "match", "simple", "memory", "--games", 2, "--log", "games.log")
        self.upcard("freecell", "solve", "1..2", "--out", "run")

        flags = self.json_flags()
        self.assertCountEqual(flags, CASES)
        for name, cases in CASES.items():
            for arguments, code, record_schema in cases:
                for flag in flags[name]:
                    with self.subTest(command=name, arguments=arguments, flag=flag):
                        result = self.upcard(*name.split(), flag, *arguments, code=code)
                        self.assertTrue(result.stdout)
                        for line in result.stdout.splitlines():
                            self.check(parse_json(line), flag == "--jsonl" and record_schema)

    def test_each_stored_file_is_as_its_schema_describes(self):
        self.upcard("freecell", "solve", "1..4", "--keep", "notable", "--block", 2, "--out", "run")
        self.upcard("gin", "match", "simple", "memory", "--games", 2, "--log", "games.log")
        self.upcard("freecell", "play", 617, "--save", "freecell.json", stdin="83\n")
        self.upcard("gin", "play", "--seed", 1, "--save", "gin.json", stdin="p\ns\n")
        for name in "run/manifest.json", "run/summary.json", "freecell.json", "gin.json":
            with self.subTest(name):
                self.check(parse_json((self.folder / name).read_text(encoding="utf-8")))
        for name, schema in ("run/records.jsonl", "freecell.block"), ("games.log", "gin.log"):
            for line in (self.folder / name).read_text(encoding="utf-8").splitlines():
                with self.subTest(name):
                    self.check(parse_json(line), f"upcard.{schema}/1")

    def test_a_field_that_no_schema_describes_is_noticed(self):
        board = self.json("freecell", "deal", 1)
        with self.assertRaisesRegex(AssertionError, r"\.colour"):
            self.check({**board, "colour": "red"})
