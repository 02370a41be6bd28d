"""gin match and gin tournament between built-in bots."""

import csv
import io
import json

from harness import CliTest

RECORD = "upcard.gin.record/1"


class Match(CliTest):
    def test_baseline_against_itself_gives_the_eaai_frameworks_figures(self):
        match = self.json("gin", "match", "baseline", "baseline", "--rules=eaai", "--games=6000")
        hands = match["hands"]
        self.assertAlmostEqual(hands / match["games"], 10.22, delta=0.15)
        self.assertAlmostEqual(match["turns"] / hands, 12.53, delta=0.1)
        for outcome, share, delta in [
            ("knock", 0.9343, 0.005),
            ("undercut", 0.0429, 0.004),
            ("gin", 0.0212, 0.003),
            ("dead", 0.0016, 0.0008),
        ]:
            self.assertAlmostEqual(match["outcomes"][outcome] / hands, share, delta=delta)

    def test_records_are_the_same_on_any_number_of_threads(self):
        command = ["gin", "match", "memory", "baseline", "--games", 400, "--jsonl", "--threads"]
        self.assertEqual(len({self.upcard(*command, n).stdout for n in (1, 2, 7)}), 1)

    def test_the_summary_adds_up_the_records(self):
        command = ["gin", "match", "simple", "baseline", "--games", 60, "--seed", 5]
        games, summary = self.jsonl(*command, schema=RECORD), self.json(*command)
        self.assertEqual([game["game"] for game in games], list(range(60)))
        self.assertEqual(summary["turns"], sum(game["turns"] for game in games))
        first_wins = sum(game["winner"] == game["first"] for game in games)
        self.assertAlmostEqual(summary["first_player_win_rate"], first_wins / 60)
        for side, bot in enumerate(summary["bots"]):
            self.assertEqual(bot["wins"], sum(game["winner"] == side for game in games))
            self.assertEqual(bot["points"], sum(game["scores"][side] for game in games))
            dealt = sum(game["deadwood"][side][0] for game in games) / summary["hands"]
            self.assertAlmostEqual(bot["deadwood_by_turn"][0]["mean"], dealt)

    def test_a_pair_has_the_same_cards_with_the_seats_swapped(self):
        games = self.jsonl("gin", "match", "simple", "simple", "--games", 20)
        for one, two in zip(games[::2], games[1::2]):
            self.assertEqual((one["first"], two["first"]), (0, 1))
            self.assertEqual(one["scores"], two["scores"][::-1])

    def test_csv_has_a_row_for_each_game_and_keeps_a_name_with_commas_whole(self):
        name = "memory:rank_weight=1,suit_weight=0"
        command = ["gin", "match", name, "simple", "--games", 4]
        rows = list(csv.DictReader(io.StringIO(self.upcard(*command, "--csv").stdout)))
        self.assertEqual(
            [(row["bot0"], int(row["score1"])) for row in rows],
            [(name, game["scores"][1]) for game in self.jsonl(*command)],
        )

    def test_an_odd_number_of_games_is_rounded_up_with_a_note(self):
        result = self.upcard("gin", "match", "simple", "random", "--games", 3, "--json")
        self.assertEqual(json.loads(result.stdout)["games"], 4)
        self.assertIn("rounded up to 4", result.stderr)

    def test_intervals_are_wide_for_two_games_and_have_width_at_a_clean_sweep(self):
        winner, loser = self.json("gin", "match", "simple", "random", "--games", 2)["bots"]
        self.assertLess(winner["ci95"][0], 0.5)
        winner, loser = self.json("gin", "match", "simple", "random", "--games", 100)["bots"]
        self.assertEqual((winner["win_rate"], winner["ci95"][1], loser["ci95"][0]), (1, 1, 0))
        self.assertTrue(0.85 < winner["ci95"][0] < 0.99)

    def test_the_verdict_names_the_stronger_bot_or_the_games_that_it_would_take(self):
        for words, verdict in [
            ("random simple --games 20", "simple is stronger"),
            ("simple simple --games 200", "too close to call; .* 55% takes about 800 games"),
            # Five pairs won, and none lost, happen once in 32 matches if each pair is a toss-up.
            ("simple random --games 10", "too few games to call; .* 60% takes about 200 games"),
        ]:
            text = self.upcard("gin", "match", *words.split()).stdout
            self.assertRegex(text, "Verdict: +" + verdict)
            self.assertEqual("Caution" in text, not words.endswith("200"))

    def test_bots_that_never_score_draw_after_a_thousand_hands(self):
        match = self.json("gin", "match", "random", "random", "--rules", "straight", "--games", 2)
        self.assertEqual((match["draws"], match["hands"]), (2, 2000))
        self.assertEqual(match["bots"][0]["win_rate"], 0.5)

    def test_the_text_names_the_rules_and_the_seed(self):
        command = "gin match simple baseline --games 2 --rules eaai --rule target=50 --seed 1e3"
        self.assertIn("eaai rules with target=50, seed 1000", self.upcard(*command.split()).stdout)

    def test_a_random_seed_is_fresh_and_can_be_given_again(self):
        command = ["gin", "match", "simple", "baseline", "--games", 20, "--seed"]
        one, two = self.json(*command, "random"), self.json(*command, "random")
        self.assertNotEqual(one["settings"]["seed"], two["settings"]["seed"])
        self.assertRegex(one["settings"]["seed"], "^0x[0-9a-f]{32}$")
        self.assertEqual(self.json(*command, one["settings"]["seed"])["bots"], one["bots"])

    def test_a_run_folder_keeps_its_random_seed(self):
        command = ["gin", "match", "simple", "baseline", "--seed", "random", "--out", "run"]
        seed = self.json(*command, "--games", 2)["settings"]["seed"]
        self.assertEqual(self.json(*command, "--games", 4)["settings"]["seed"], seed)
        self.assertIn(seed, json.loads((self.folder / "run/manifest.json").read_text())["command"])
        self.refused(*command, "--shard", "0/2", saying="a seed of its own")

    def test_rules_come_from_a_file_or_from_an_earlier_summary(self):
        command = ["gin", "match", "simple", "baseline", "--games", 2]
        wanted = self.json(*command, "--rules", "oklahoma", "--rule", "ace=both")
        for text in ["\ufeff# club\r\npreset = oklahoma\r\nace = both\r\n", json.dumps(wanted)]:
            match = self.json(*command, "--rules-from", self.write("rules", text))
            self.assertEqual(match["settings"], wanted["settings"])

    def test_bad_input_is_refused_with_its_cause(self):
        for words, saying in [
            ("simple nobody", ["nobody", "baseline"]),
            ("cmd:python3 bot.py", ["in quotes", "'cmd:python3 bot.py'"]),
            ("simple cmd:", "needs a command"),
            ("simple", "B is missing"),
            ("simple simple --games 0", "--games"),
            ("simple simple --rule target=lots", ["--rule", "target"]),
            ("simple simple --seed -1", "--seed"),
            ("simple simple --move-limit soon", "--move-limit"),
            ("simple simple --sprt-elo 10,0", "--sprt-elo"),
            ("simple simple --sprt-alpha 0.7", "--sprt-alpha"),
        ]:
            with self.subTest(words):
                self.refused("gin", "match", *words.split(), saying=saying)


class SequentialTest(CliTest):
    def test_it_stops_at_the_same_pair_on_any_number_of_threads(self):
        command = ["gin", "match", "baseline", "simple", "--sprt-elo", "0,20", "--threads"]
        matches = [self.json(*command, threads) for threads in (1, 2, 7)]
        self.assertEqual(len({match["games"] for match in matches}), 1)
        test = matches[0]["sprt"]
        self.assertEqual(test["decision"], "h1")
        self.assertGreaterEqual(test["llr"], test["bounds"][1])
        shorter = self.json(*command, 1, "--games", matches[0]["games"] - 2)
        self.assertEqual(shorter["sprt"]["decision"], "undecided")

    def test_a_weaker_bot_and_an_identical_one_are_found_no_stronger(self):
        for bot in ("random", "simple"):
            match = self.json("gin", "match", bot, "simple", "--sprt")
            self.assertEqual(match["sprt"]["decision"], "h0")


class Tournament(CliTest):
    def test_a_round_robin_plays_every_pairing_and_rates_random_last(self):
        command = ["gin", "tournament", "simple", "random", "baseline", "--games", 40]
        summary = self.json(*command)
        self.assertEqual(
            [(pairing["bots"], pairing["games"]) for pairing in summary["pairings"]],
            [([0, 1], 40), ([0, 2], 40), ([1, 2], 40)],
        )
        simple, random, baseline = summary["bots"]
        self.assertLess(random["elo_ci95"][1], min(simple["elo_ci95"][0], baseline["elo_ci95"][0]))
        self.assertAlmostEqual(sum(bot["elo"] for bot in summary["bots"]), 0)
        self.assertRegex(self.upcard(*command).stdout, r"3 random +0\.0% +0\.0% +-\n")

    def test_a_gauntlet_plays_only_the_first_bots_games(self):
        command = "gin tournament memory simple baseline --gauntlet --games 4".split()
        self.assertEqual([bot["games"] for bot in self.json(*command)["bots"]], [8, 4, 4])

    def test_a_longer_tournament_begins_with_the_shorter_one(self):
        command = ["gin", "tournament", "simple", "memory", "baseline", "--games"]
        self.assertEqual(self.jsonl(*command, 8)[:12], self.jsonl(*command, 4, schema=RECORD))

    def test_one_bot_is_no_tournament(self):
        self.refused("gin", "tournament", "simple", saying="from 2 to 200 bots")
