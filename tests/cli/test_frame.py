"""What every command shares: help, bad arguments, output that fails, and progress."""

import json
import os
import pty
import re

import jsonschema
from harness import ROOT, SCHEMAS, CliTest, validate

ENDLESS = ("freecell", "solve", "1..8e9")


class ArgumentsTest(CliTest):
    def commands(self, *words):
        following = self.upcard("completion", "--", *words, "").stdout.split()
        return [c for word in following for c in self.commands(*words, word)] or [words]

    def test_every_command_has_an_example_in_its_help_and_a_section_in_the_manual(self):
        manual = self.upcard("manual").stdout.replace("\\-", "-")
        commands = self.commands()
        self.assertIn(("gin", "bot", "list"), commands)
        for words in commands:
            name = " ".join(words)
            text = self.upcard(*words, "--help").stdout
            self.assertRegex(text, f"(?s)Examples?:\n.*upcard {name}")
            self.assertIn(f".SS \\&upcard {name}", manual)

    def test_completion_offers_options_and_their_choices(self):
        def offers(*words):
            return self.upcard("completion", "--", *words).stdout.split()

        self.assertEqual(offers("freecell", "solve", "--js"), ["--json", "--jsonl"])
        self.assertEqual(offers("freecell", "solve", "--keep", ""), ["all", "notable"])
        self.assertEqual(offers("freecell", "solve", "--out", ""), [])
        self.assertEqual(offers("submit", "--", "gin", "ma"), ["match"])

    def test_the_version_is_printed(self):
        self.assertRegex(self.upcard("--version").stdout, r"^upcard \d+\.\d+\.\d+\n$")

    def test_bad_arguments_are_named(self):
        for words, cause in [
            ("freecel solve 1", "did you mean freecell"),
            ("freecell slove 1", "did you mean solve"),
            ("freecell solve 1 --thread 2", "did you mean --threads"),
            ("freecell solve 1 --threads", "--threads: needs a value"),
            ("freecell solve 1 --out --json", "--out: needs a value"),
            ("freecell solve 1 --out= 2", "--out: needs a value"),
            ("freecell solve 1 --threads 0", "--threads"),
            ("freecell solve 1 --threads 1 --threads 2", "twice"),
            ("freecell solve 1 --json --csv", "--json and --csv"),
            ("freecell solve 1 --keep notable", "needs --out"),
            ("status", "DIR is missing"),
            ("status a b", "unexpected argument"),
            ("gin match cmd:python3 bot.py simple", "goes in quotes, as in 'cmd:python3 bot.py'"),
            ("gin match simple cmd:python3 -u bot.py", "whole command goes in quotes"),
            ("gin score --knocker AS 2S 3S --defender 4S", "in quotes: --knocker 'AS 2S 3S'"),
        ]:
            self.assertEqual(self.refused(*words.split(), saying=cause).stdout, "")

    def test_every_schema_is_sound(self):
        for path in SCHEMAS.glob("*.json"):
            with self.subTest(path.name):
                jsonschema.Draft202012Validator.check_schema(json.loads(path.read_text()))

    def test_the_manual_lists_every_schema(self):
        page = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
        listed = set(re.findall(r"`([\w.-]+\.\d+\.json)`", page))
        self.assertEqual(listed, {path.name for path in SCHEMAS.glob("*.json")})


class OutputTest(CliTest):
    def test_threads_follow_affinity_and_slurm(self):
        def pin():
            os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

        for options in {"preexec_fn": pin}, {"env": {"SLURM_CPUS_PER_TASK": "1"}}:
            self.assertEqual(self.json("freecell", "solve", 1, **options)["timing"]["threads"], 1)

    def test_a_command_without_its_group_is_pointed_to_the_right_ones(self):
        self.refused("hint", 617, saying="did you mean 'upcard freecell hint' or 'upcard gin hint'")

    def test_a_closed_pipe_ends_an_endless_run_quietly(self):
        process = self.start(*ENDLESS, "--jsonl")
        self.assertEqual(json.loads(process.stdout.readline())["deal"], 1)
        process.stdout.close()
        self.assertEqual((process.stderr.read(), process.wait()), ("", 0))

    def to_closed_pipe(self, *args, **options):
        reader, writer = os.pipe()
        os.close(reader)
        with open(writer, "w") as closed:
            return self.upcard(*args, stdout=closed, **options)

    def test_a_closed_pipe_is_a_failure_if_it_leaves_a_folder_unfinished(self):
        short, longer = [("freecell", "solve", deals, "--out", "run", "--jsonl")
                         for deals in ("1..9", "1..20")]
        self.assertIn("run is unfinished", self.to_closed_pipe(*short, code=1).stderr)
        self.upcard(*short)
        self.assertEqual(self.to_closed_pipe(*short).stderr, "")
        self.to_closed_pipe(*longer, code=1)

    def test_a_closed_pipe_is_a_failure_if_it_cuts_a_log_or_a_check_short(self):
        match = "gin", "match", "simple", "memory", "--games", 40, "--jsonl", "--log", "games.log"
        self.assertIn("games.log is unfinished", self.to_closed_pipe(*match, code=1).stderr)
        check = "freecell", "solve", "1..9", "--expect", "unsolvable", "--jsonl"
        self.assertIn("--expect is unfinished", self.to_closed_pipe(*check, code=1).stderr)

    def test_a_closed_pipe_loses_no_report_file_and_no_refusal(self):
        self.upcard("freecell", "solve", "1..9", "--out", "run")
        self.to_closed_pipe("report", "run", "--html", "-", "--markdown", "run.md")
        self.assertTrue((self.folder / "run.md").exists())
        self.to_closed_pipe("freecell", "solve", 1, "--expect", "unsolvable", "--json", code=4)

    def test_no_argument_or_stored_text_can_steer_the_terminal(self):
        self.refused("\x1b[2J", saying=r"'\x1b[2J' is not a command")
        self.upcard("freecell", "solve", "1..2", "--out", "run")
        manifest = json.loads((self.folder / "run/manifest.json").read_text())
        texts = dict.fromkeys(["unit", "item_names", "version"], "\x1b[2J\x9b2J")
        self.write("run/manifest.json", json.dumps({**manifest, **texts, "command": ["\x1b[2J"]}))
        for command in "status run", "merge run --out copy", "report run --markdown -":
            self.assertNotRegex(self.upcard(*command.split()).stdout, "[\x1b\x9b]")

    def test_a_full_disk_is_a_failure(self):
        with open("/dev/full", "w") as full:
            for words in (*ENDLESS, "--csv"), ("--version",):
                self.refused(*words, stdout=full, code=1, saying="No space left")

    def test_progress_goes_to_a_terminal_and_an_interrupted_run_sums_up(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        process = self.start(*ENDLESS, "--json", "--threads", 1, stderr=terminal)
        os.close(terminal)
        shown = ""
        while not re.search(r"[\d,]+ of 8,000,000,000 deals \(0.0%\), [\d,.]+/s, .* left", shown):
            shown += os.read(screen, 1000).decode()
        process.terminate()
        self.assertGreater(validate(json.loads(process.stdout.read()))["deals"], 0)
        self.assertEqual(process.wait(), 143)
