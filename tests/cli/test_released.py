"""Run folders and a log that release 0.1.0 wrote open whole, and its stopped runs can be ended."""

import json
import shutil

from harness import ROOT, CliTest, validate

STORED = ROOT / "tests/released/stored"
FINISHED = "solve retry short min-cells blocks match outside sprt tournament".split()


def stored(name):
    return json.loads((STORED / name).read_text())


def exit_code(run):
    return 3 if stored(f"{run}/summary.json").get("unknown") else 0


class StoredTest(CliTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(STORED, self.folder, dirs_exist_ok=True)

    def assert_is_run(self, folder, run):
        records = (self.folder / folder / "records.jsonl").read_text()
        self.assertEqual(records, (STORED / run / "records.jsonl").read_text())
        summary = stored(f"{run}/summary.json")
        del summary["timing"]
        written = (self.folder / folder / "summary.json").read_text()
        self.assert_contains(json.loads(written), summary)

    def resume(self, folder, run):
        manifest = stored(f"{folder}/manifest.json")
        if manifest["kind"].startswith("gin."):
            self.upcard(*manifest["command"], "--out", folder, code=exit_code(run))
            return self.assert_is_run(folder, run)
        # The solver has changed, so the rest is what a new run gives.
        kept = self.lines(folder)
        done = self.json("status", folder)["done"]
        self.assertIn("by solver 1", self.run_to_the_end(*manifest["command"], "--out", folder))
        self.run_to_the_end(*manifest["command"], "--out", f"new-{folder}")
        self.assertEqual(self.lines(folder), kept + self.lines(f"new-{folder}")[len(kept):])
        self.assertEqual(self.authors(folder), [(0, done, "1")])

    def run_to_the_end(self, *words):
        process = self.start(*words)
        notes = process.communicate()[1]
        self.assertIn(process.returncode, (0, 3), notes)
        return notes

    def lines(self, folder):
        return (self.folder / folder / "records.jsonl").read_text().split("\n")[:-1]

    def authors(self, folder):
        """The parts that were not done by today's solver."""
        manifest = validate(json.loads((self.folder / folder / "manifest.json").read_text()))
        self.assertNotEqual(manifest["settings"]["solver"], "1")
        parts = manifest["other_versions"]
        return [(part["begin"], part["end"], part["settings"]["solver"]) for part in parts]

    def report(self, *folders):
        return self.upcard("report", *folders, "--markdown", "-").stdout

    def test_a_finished_run_is_undamaged_and_adds_up_to_its_summary(self):
        for run in FINISHED:
            with self.subTest(run):
                status = self.json("status", run)
                self.assertEqual((status["state"], status["damage"]), ("finished", []))
                self.upcard("merge", run, "--out", f"merged-{run}", code=exit_code(run))
                self.assert_is_run(f"merged-{run}", run)

    def test_each_kind_of_run_resumes_from_its_middle_and_keeps_its_records(self):
        for run in FINISHED:
            with self.subTest(run):
                records = (STORED / run / "records.jsonl").read_bytes()
                self.write(f"{run}/records.jsonl", records[: len(records) * 2 // 3])
                (self.folder / run / "summary.json").unlink()
                self.resume(run, run)

    def test_a_stopped_run_of_each_game_tells_how_far_it_came_and_can_be_finished(self):
        for run, done in ("solve", 6), ("match", 4):
            with self.subTest(run):
                status = self.json("status", f"{run}-stopped")
                self.assertEqual((status["state"], status["done"]), ("stopped", done))
                self.assertIn(f"{done} of 8", self.report(f"{run}-stopped"))
                self.resume(f"{run}-stopped", run)

    def test_the_champion_of_a_stored_run_is_version_1_wherever_the_run_goes_on(self):
        command = stored("match/manifest.json")["command"]
        self.assertIn("version 1", self.upcard(*command, "--out", "match-stopped").stderr)
        self.refused(*command, "--champion-version", 2, "--out", "match", saying="champion")
        self.refused("gin", "replay", "match", saying="--champion-version 1")
        self.upcard(*command, "--champion-version", 1, "--shard", "1/2", "--out", "late")
        self.upcard("merge", "match-shards/0", "late", "--out", "merged")
        self.assert_is_run("merged", "match")

        new = self.json(*command, "--out", "new")
        self.assertEqual(new["settings"]["champion_version"], 3)
        self.assertNotEqual(self.lines("new"), self.lines("match"))

        submission = stored("submitted/submission.json")
        submission |= {"run": stored("match/manifest.json"), "arrays": [], "merge_job": ""}
        (self.folder / "sent").mkdir()
        self.write("sent/submission.json", json.dumps(submission))
        again = ["submit", "--shards", 2, "--out", "sent", "--dry-run", "--", *command]
        sent = self.upcard(*again, env={"PATH": "/nonexistent"})
        self.assertIn("--champion-version=1", sent.stdout)

    def test_a_saved_game_goes_on_with_its_champion(self):
        shutil.copy(ROOT / "tests/cli/saved/gin.1.json", self.folder / "old.json")
        self.upcard("gin", "play", "--save", "new.json", stdin="")
        for name, bot in ("old.json", "champion:version=1:"), ("new.json", "champion: "):
            for _ in range(2):
                shown = self.upcard("gin", "play", "--resume", name, stdin="").stdout
                self.assertIn(f"against {bot}", shown)

    def test_shards_merge_to_the_unsharded_run(self):
        self.upcard("merge", "match-shards/1", "match-shards/0", "--out", "merged")
        self.assert_is_run("merged", "match")
        self.assertEqual(self.json("status", "submitted")["shards"], ["finished", "finished"])
        self.upcard("merge", "submitted", "--out", "submitted", code=3)
        self.assert_is_run("submitted", "solve")

    def test_a_finished_run_is_left_as_it_is_until_it_is_extended(self):
        command = stored("solve/manifest.json")["command"]
        kept = self.lines("solve")
        self.assertEqual(self.json(*command, "--out", "solve", code=3)["settings"]["solver"], "1")
        manifest = (self.folder / "solve/manifest.json").read_text()
        self.assertEqual(json.loads(manifest), stored("solve/manifest.json"))
        for deals in "1..10", "1..12":
            self.run_to_the_end(*command[:2], deals, *command[3:], "--out", "solve")
            self.assertEqual(self.authors("solve"), [(0, 8, "1")])
        self.assertEqual(self.lines("solve")[:-4], kept)
        self.assertIn("8 deals by solver 1", self.report("solve"))

    def test_shards_of_two_solvers_merge_and_say_which_did_what(self):
        command = stored("solve/manifest.json")["command"]
        self.run_to_the_end(*command, "--shard", "0/2", "--out", "new")
        notes = self.run_to_the_end("merge", "new", "submitted/shards/1", "--out", "both")
        self.assertIn("both keeps 4 deals by solver 1", notes)
        self.assertEqual(self.lines("both"), self.lines("new") + self.lines("solve")[4:])
        self.assertEqual(self.authors("both"), [(4, 8, "1")])
        self.refused("merge", "submitted", "--out", "both", saying="Merge into a new folder")

    def test_a_report_names_the_solver_of_a_retry(self):
        self.upcard("freecell", "solve", "--retry", "solve", "--out", "again")
        self.assertRegex(self.report("solve", "again"), "again, by solver [2-9]")

    def test_a_report_gives_the_released_figures(self):
        for folders, figure in [
            ("solve", "15.7% to 100.0%"),
            ("solve retry", "63.1% to 100.0%"),
            ("short", "15.8% to 100.0%"),
            ("blocks", "21.1% to 100.0%"),
            ("min-cells", "19.4% to 99.4%"),
            ("match", "25.1% to 87.4%"),
            ("outside", "24.0% to 99.2%"),
            ("sprt", "59.0% to 100.0%"),
            ("tournament", "12.8% to 87.2%"),
        ]:
            with self.subTest(folders):
                self.assertIn(figure, self.report(*folders.split()))

    def test_the_log_replays_whole(self):
        replay = self.json("gin", "replay", "games.log")
        self.assertEqual((replay["valid"], replay["complete"], replay["games"]), (True, True, 2))
