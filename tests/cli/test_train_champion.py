"""The champion's trainer, which is built beside the program wherever Eigen is installed."""

import re
import subprocess
import unittest
from pathlib import Path

from harness import ROOT, TIMEOUT, UPCARD, CliTest

TRAINER = Path(UPCARD).with_name("train_champion")
HEADER = b"upcard.gin.champion/3\n"


def forget_values(weights):
    """Zeroes the last layer of the second network. model.h has the format."""
    words = memoryview(weights)[len(HEADER) + 4 :].cast("H")
    end = 0
    for _ in "belief", "value":
        layers, end = words[end], end + 1
        for _ in range(layers):
            start, end = end + 2, end + 2 + (words[end] + 1) * words[end + 1]
    words[start:end] = memoryview(bytes(2 * (end - start))).cast("H")
    return weights


@unittest.skipUnless(TRAINER.exists(), "the trainer is not built")
class Trainer(CliTest):
    def train(self, *args, code=0):
        command = [TRAINER, *args, "threads=1"]
        result = subprocess.run(
            command, cwd=self.folder, capture_output=True, text=True, timeout=TIMEOUT
        )
        self.assertEqual(result.returncode, code, result.stderr)
        return result.stderr + result.stdout

    def interval(self, said):
        return [float(end) for end in re.search(r"\(([\d.]+) to ([\d.]+)\)", said).groups()]

    def test_a_run_starts_as_strong_as_version_2_and_goes_on_from_its_file(self):
        said = self.train("new.weights", "games=2", "exam=100")
        self.assertIn("of 100 games against champion:version=1", said)
        self.assertGreater(self.interval(said)[1], 50)
        first = (self.folder / "new.weights").read_bytes()

        said = self.train("new.weights", "games=6", "checkpoint=2", "exam=2")
        self.assertIn("holds 2 games", said)
        self.assertEqual(re.findall(r"(\d) of 6 games", said), ["4", "6"])
        saved = (self.folder / "new.weights").read_bytes()
        self.assertTrue(saved.startswith(HEADER + (6).to_bytes(4, "little")))
        self.assertNotEqual(saved[len(HEADER) + 4 :], first[len(HEADER) + 4 :])

    def test_an_exploiter_that_has_forgotten_its_values_learns_to_beat_its_victim(self):
        plan = ["rival.weights", "against=simple", "exam=100"]
        self.assertGreater(self.interval(self.train(*plan, "games=1"))[0], 65)
        saved = self.folder / "rival.weights"
        saved.write_bytes(forget_values(bytearray(saved.read_bytes())))
        before = self.interval(self.train(*plan, "games=1"))
        after = self.interval(self.train(*plan, "games=1000", "checkpoint=16"))
        self.assertGreater(after[0], max(before[1], 50))
        self.assertIn("other training", self.train(saved, "against=lurker", code=2))

    def test_another_file_is_refused_and_left_alone(self):
        self.assertIn("notes.txt", self.train(self.write("notes.txt", "keep me"), code=2))
        self.assertEqual((self.folder / "notes.txt").read_text(), "keep me")
        first = self.write("first.weights", (ROOT / "data/champion.1.weights").read_bytes())
        self.assertIn("other training", self.train(first, code=2))
        self.assertIn("games", self.train("new.weights", "games=many", code=2))
        self.assertIn("unknown bot", self.train("new.weights", "against=nobody", code=2))
