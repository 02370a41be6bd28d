"""The limits on JSON, run folders, reports, saved games, typed lines and requests."""

import json
import shutil
import socket
import unittest

import test_serve
from harness import ROOT, SANITIZED, TIMEOUT, CliTest

SAMPLES = ROOT / "tests/run/samples"
LARGEST_JSON = 16 << 20
PAST_JSON_LIMITS = {
    "32 levels": "[" * 100_000,
    "1,200,000 values": "[" + "{}," * 1_200_000 + "{}]",
    "1,000 keys": json.dumps(dict.fromkeys(range(1001))),
}


class ThreadsTest(CliTest):
    @unittest.skipIf(SANITIZED, "needs a memory cap")
    def test_threads_that_do_not_fit_under_a_memory_cap_are_done_without(self):
        command = "freecell", "solve", "1..50", "--jsonl", "--threads"
        capped = self.refused_under_cap(*command, 1024, code=0, saying="room for only")
        self.assertEqual(capped.stdout, self.upcard(*command, 1).stdout)


class StoredFilesTest(CliTest):
    def sample(self, name):
        shutil.rmtree(self.folder / "run", ignore_errors=True)
        shutil.copytree(SAMPLES / name, self.folder / "run")

    def test_every_stored_document_has_the_limits_of_json(self):
        for file, command in [
            ("manifest.json", "status run"),
            ("summary.json", "report run --html -"),
            ("submission.json", "merge run --out merged"),
            ("bench.json", "bench --compare run"),
            ("game.json", "freecell play --resume run/game.json"),
        ]:
            self.sample("v1-solve")
            for limit, text in PAST_JSON_LIMITS.items():
                self.write(f"run/{file}", text)
                self.refused_under_cap(*command.split(), saying=[file, limit])
            (self.folder / "run" / file).unlink()
            (self.folder / "run" / file).symlink_to("/dev/zero")
            self.refused_under_cap(*command.split(), saying=[file, "16 MiB"])

    def test_the_most_values_allowed_fit_in_memory(self):
        self.write("game.json", '{"moves":[' + '"",' * 1_199_000 + '""],"title":0}')
        self.refused_under_cap("gin", "play", "--resume", "game.json", saying="not a saved game")

    def test_a_line_of_records_has_them_too(self):
        self.sample("v1-blocks")
        for limit, text in [*PAST_JSON_LIMITS.items(), ("16 MiB", "x" * (LARGEST_JSON + 200_000))]:
            self.write("run/records.jsonl", text + "\n{}\n{}\n")
            self.refused_under_cap("merge", "run", "--out", "merged", saying=["line 1", limit])

    def test_a_summary_cannot_have_more_bots_than_its_run(self):
        self.sample("v1-match")
        summary = json.loads((self.folder / "run/summary.json").read_text())
        summary["bots"] = [{"name": "simple", "elo": 0}] * 50_000
        self.write("run/summary.json", json.dumps(summary))
        self.refused_under_cap("report", "run", "--html", "-", saying="other bots")

    def test_a_benchmark_result_has_a_thousand_cases_at_most(self):
        result = dict.fromkeys(["suite", "date", "version", "compiler"], "")
        result.update(schema="upcard.bench/1", fc_solve=None, command=[], cases=[{}] * 1001,
                      machine={"processor": "", "system": "", "cores": 1, "load": 0})
        self.write("bench.json", json.dumps(result))
        self.refused_under_cap("report", "bench.json", "--html", "-", saying="1,000 cases")


class CountsTest(CliTest):
    def test_each_count_names_its_limit(self):
        for command, limit in [
            ("freecell solve 1 --threads 1025", "1,024"),
            ("freecell solve 1 --shard 0/100001", "100,000"),
            ("freecell solve 1 --out run --keep notable --block 1000001", "1,000,000"),
            ("freecell solve 1 --memory 1e9T", "too large a size"),
            ("submit --shards 100001 --out run --dry-run -- freecell solve 1", "100,000"),
            ("bench --repeats 1001", "1,000"),
        ]:
            self.refused_under_cap(*command.split(), saying=limit)

    def test_a_report_has_two_hundred_folders_at_most(self):
        self.refused_under_cap("report", *range(201), "--html", "-", saying="200 folders")


class TerminalTest(CliTest):
    def test_a_typed_line_has_an_end(self):
        for game in ("freecell", "play", 617), ("gin", "play", "--against", "simple"):
            self.refused_under_cap(*game, endless=b"8", saying="65,536 bytes")

    def test_a_long_paste_is_refused_and_the_game_goes_on(self):
        typed = "paste\n" + "AS 2S 3S\n" * 10_000 + ".\n3a\n"
        shown = self.upcard("freecell", "play", 617, stdin=typed).stdout
        self.assertRegex(shown, "(?s)more than 65,536 bytes.*Deal 617, 1 move")

    def test_a_saved_game_has_ten_thousand_moves_at_most(self):
        self.upcard("freecell", "play", 617, "--save", "game.json")
        game = json.loads((self.folder / "game.json").read_text())
        self.write("game.json", json.dumps({**game, "moves": ["3a"] + ["ab", "ba"] * 5000}))
        self.refused_under_cap("freecell", "play", "--resume", "game.json", saying="10,000 moves")


class RequestsTest(test_serve.ServerTest):
    def test_a_head_is_refused_at_its_limit_without_waiting_for_its_end(self):
        server = self.serve()
        for head in b"GET /" + b"a" * 40_000, b"GET / HTTP/1.1\r\n" + b"X: a\r\n" * 7000:
            with socket.create_connection(("127.0.0.1", server.address.port), TIMEOUT) as client:
                client.sendall(head)
                self.assertRegex(client.recv(1000), b"(?s)^HTTP/1.1 431 .*32 KiB")
        cookies = {f"Cookie{number}": "a" * 5000 for number in range(6)}
        self.assertEqual(server.send(headers=cookies).status, 200)

    def test_a_head_may_come_in_pieces(self):
        address = self.serve().address
        with socket.create_connection(("127.0.0.1", address.port), TIMEOUT) as client:
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for byte in f"GET {address.path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode():
                client.send(bytes([byte]))
            self.assertRegex(client.recv(1000), b"^HTTP/1.1 200 ")

    def test_ranges_do_not_multiply_a_reply(self):
        server = self.serve()
        ranges = {"Range": "bytes=" + ",".join(["0-"] * 50)}
        self.assertEqual(server.send(headers=ranges).text, server.send().text)

    def test_a_body_has_the_limits_of_json(self):
        server = self.serve()
        for limit in "32 levels", "1,000 keys":
            text = PAST_JSON_LIMITS[limit]
            for body in text, {"kind": "saved", "text": text}:
                self.assert_refused(server.send("api/games", body), 400, limit)

    def test_the_number_of_games_has_a_limit(self):
        self.refused_under_cap("serve", "--max-games", 10_001, saying="10,000")
