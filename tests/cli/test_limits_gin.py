"""Each limit of the Gin commands refuses quickly, in little memory, and names itself."""

import json

from harness import CliTest

HANDS = ["gin", "melds", "--hands-from", "-"]
RULES = ["gin", "rules", "--rules-from", "-"]
REPLAY = ["gin", "replay", "-"]
SERVE = ["gin", "bot", "run", "simple"]
MATCH = ["gin", "match", "simple", "simple", "--threads", 1]
NESTED = '{"a":' + "[" * 100_000
MANY_KEYS = json.dumps({str(key): 0 for key in range(50_000)})


def sealed_header(settings):
    """A log's first line, whose check is FNV-1a."""
    header = {"schema": "upcard.gin.log/1", "settings": settings}
    check = 0xCBF29CE484222325
    for byte in json.dumps(header, separators=(",", ":")).encode():
        check = (check ^ byte) * 0x100000001B3 % 2**64
    return json.dumps({**header, "check": f"{check:016x}"}) + "\n"


class Files(CliTest):
    def test_hands(self):
        self.refused_under_cap(*HANDS, endless=b"AS 2S 3S\n", saying="64 MiB")
        self.refused_under_cap(*HANDS, stdin="AS," * 10_000, saying=["line 1", "4 KiB"])
        self.refused_under_cap(*HANDS, stdin=NESTED[:4000] + "}", saying="32 levels")
        self.refused_under_cap(*HANDS, stdin="\n" * 4_000_001, saying="4,000,000 lines")

    def test_rules(self):
        self.refused_under_cap(*RULES, endless=b"target=50\n", saying="1 MiB")
        self.refused_under_cap(*RULES, stdin=NESTED, saying="32 levels")
        self.refused_under_cap(*RULES, stdin=MANY_KEYS, saying="1,000 keys")
        keys = "".join(f"k{key}=1\n" for key in range(100_000))
        self.refused_under_cap(*RULES, stdin=keys, saying=["line 1", "unknown rule"])


class Logs(CliTest):
    def setUp(self):
        super().setUp()
        self.settings = self.json(*MATCH, "--games", 2)["settings"]

    def test_lines(self):
        header = sealed_header(self.settings)
        self.refused_under_cap(*REPLAY, endless=b"x", saying="not a log")
        for rest, saying in [(b"x", "32 MiB"), (b"\n", "1,000 blank lines")]:
            self.refused_under_cap(*REPLAY, stdin=header, endless=rest, code=4, saying=saying)
        for line, saying in [
            (NESTED, "32 levels"),
            (MANY_KEYS, "1,000 keys"),
            ("[" + "0," * 2_100_000, "2,000,000 values"),
        ]:
            self.refused_under_cap(*REPLAY, stdin=f"{header}{line}\n", code=4, saying=saying)

    def test_settings(self):
        for change, saying in [
            ({"bots": ["a"] * 20_000, "schedule": "round_robin"}, "2 to 200 bots"),
            ({"bots": ["a"] * 3}, "a match has 2 bots"),
            ({"move_limit": 10**18}, "1,000,000 seconds"),
        ]:
            header = sealed_header({**self.settings, **change})
            self.refused_under_cap(*REPLAY, stdin=header, code=4, saying=saying)


class Protocol(CliTest):
    def test_messages_to_a_served_bot(self):
        for form in [], ["--eaai"]:
            self.refused_under_cap(*SERVE, *form, endless=b"x", saying="1 MiB")
            self.refused_under_cap(*SERVE, *form, endless=b"\n", saying="1,000 blank lines")
            self.refused_under_cap(*SERVE, *form, stdin=NESTED, saying="32 levels")

    def test_answers_from_a_bot(self):
        match = ["gin", "match", "cmd:cat /dev/zero", "simple", "--threads", 1]
        self.refused_under_cap(*match, code=1, saying="65,536 bytes")


class Arguments(CliTest):
    def test_counts(self):
        for words, saying in [
            (["gin", "tournament", *["simple"] * 201], "2 to 200 bots"),
            (["gin", "replay", *["simple"] * 20_000, "--game", 0], "2 to 200 bots"),
            ([*MATCH, "--games", "2e12"], "1,000,000,000,000"),
            ([*MATCH, "--move-limit", "2e6"], "1e6 seconds"),
            ([*MATCH, "--seed", 2**128], "128 bits"),
            ([*MATCH, "--rule", "target=10001"], "10000"),
            (["gin", "match", "champion:samples=100001", "simple"], "100000"),
            (["gin", "bot", "check", "simple", "--games", 1001], "1,000"),
            (["gin", "melds", *"AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS".split()], "1 to 11"),
        ]:
            with self.subTest(saying):
                self.refused_under_cap(*words, saying=saying)
