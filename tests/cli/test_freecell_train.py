"""freecell train, at a hundredth of its length."""

import re
import unittest

from harness import SANITIZED, CliTest


class Training(CliTest):
    def train(self, network):
        text = self.upcard("freecell", "train", network, "weights.bin", "--percent", 1).stdout
        return text, (self.folder / "weights.bin").read_bytes()

    @unittest.skipIf(SANITIZED, "too slow")
    def test_learns_to_win_and_gives_the_same_weights_again(self):
        text, weights = self.train("roomy")
        won = [float(share) for share in re.findall(r"([\d.]+)% won", text)]
        self.assertLess(won[0], 30)
        self.assertGreater(won[-1], 50)
        self.assertEqual(self.train("roomy")[1], weights)

    def test_refuses_a_bad_name_or_destination_before_it_starts(self):
        self.refused("freecell", "train", "big", "weights.bin", saying="roomy, tight, suit")
        self.refused("freecell", "train", "roomy", "missing/weights.bin", saying="no such folder")
        self.refused("freecell", "train", "short", ".", saying="not a plain file")
        self.refused("freecell", "train", "short", self.write("deals.txt", "1"), saying=".txt file")
