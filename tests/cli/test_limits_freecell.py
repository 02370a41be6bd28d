"""Each limit on FreeCell input is refused by name, in little time and memory."""

import unittest

from harness import SANITIZED, CliTest

BOARD = ["freecell", "deal", "--board", "-"]
MOVES = ["freecell", "verify", 617, "--moves", "-"]
DEALS = ["freecell", "solve", "--deals-from", "-"]


class LimitsTest(CliTest):
    def test_an_endless_stream_or_line_ends_at_the_size_limit(self):
        for command, size in [(BOARD, 1), (["fc-solve"], 1), (MOVES, 4), (DEALS, 64)]:
            for endless in (b"12\n", b"12 "):
                with self.subTest(command):
                    self.refused_under_cap(*command, endless=endless, saying=f"limit of {size} MiB")

    def test_lines_are_limited_in_number_and_length(self):
        for command, lines, size, name in [(BOARD, 20_000, 4 << 10, "4 KiB"),
                                           (MOVES, 200_000, 256 << 10, "256 KiB"),
                                           (DEALS, 10_000_000, 4 << 20, "4 MiB")]:
            with self.subTest(command):
                self.refused_under_cap(*command, stdin="\n" * (lines + 1),
                                       saying=f"limit of {lines:,} lines")
                self.refused_under_cap(*command, stdin="\n" + "[" * (size + 1),
                                       saying=f"line 2: longer than the limit of {name} a line")

    def test_a_row_of_many_lines_has_the_limit_of_one(self):
        for command, size, name in [(MOVES, 256 << 10, "256 KiB"), (DEALS, 4 << 20, "4 MiB")]:
            cell = ("," * 1023 + "\n") * (size >> 10)
            self.refused_under_cap(*command, stdin=f'deal,move\n1,"x{cell}x"\n',
                                   saying=["line 2", f"row is longer than the limit of {name}"])

    def test_a_json_board_is_limited_in_nesting_and_keys(self):
        nested = '{"columns":' + "[" * 100_000 + "]" * 100_000 + "}"
        self.refused_under_cap(*BOARD, stdin=nested, saying="limit of 32 levels")
        keys = "{" + ",".join(f'"{key}":0' for key in range(90_000)) + "}"
        self.refused_under_cap(*BOARD, stdin=keys, saying="limit of 1,000 keys")

    def test_moves_are_limited_in_number(self):
        self.upcard(*MOVES, stdin="1a " + "ab ba " * 4999 + "ab", code=4)
        for moves in ("ab\n" * 10_001, "a-b " * 60_000):
            self.refused_under_cap(*MOVES, stdin=moves, saying="limit of 10,000 moves")

    def test_a_list_of_deals_has_a_limited_title(self):
        self.upcard(*DEALS, "--json", stdin="a title\n" * 1000 + "1")
        self.refused_under_cap(*DEALS, stdin="a title\n" * 1001 + "1",
                               saying="limit of 1,000 lines")

    @unittest.skipIf(SANITIZED, "too slow")
    def test_separate_deals_are_limited_in_number(self):
        self.refused_under_cap(*DEALS, stdin=("1," * 1000 + "\n") * 4001,
                               saying="limit of 4,000,000 separate deals")

    def test_numbers_are_limited_in_size(self):
        for args, saying in [
            (["solve", "9" * 100_000], "1 to 8,589,934,591"),
            (["solve", "1..1e999"], "1 to 8,589,934,591"),
            (["solve", "1" * 21, "--numbering", "pysol"], "too large"),
            (["solve", 1, "--max-nodes", "3e9", "--effort", 9], "the most is 8"),
            (["solve", 1, "--max-nodes", 3_000_000_001], "the most is 3,000,000,000"),
            (["solve", 1, "--columns", 11], "the most is 10"),
            (["train", "roomy", "weights", "--percent", 10_001], "the most is 10,000"),
        ]:
            with self.subTest(saying):
                self.refused_under_cap("freecell", *args, saying=saying)
