"""`freecell play` and `gin play`, through a pseudo-terminal and from a pipe."""

import json
import os
import pty
import re
import select
import shlex
import signal
import sys

from harness import ROOT, TIMEOUT, CliTest, signals_a_waiting_program, validate

SAVED = ROOT / "tests" / "cli" / "saved"
EMPTY_COLUMNS = ":\n" * 7
ENDGAME = "Foundations: H-K C-K D-K S-J\n: QS KS\n" + EMPTY_COLUMNS


def without_colour(text):
    return re.sub(r"\x1b\[[0-9;]*[mK]", "", text).replace("\r", "")


class Terminal:
    """The program on a pseudo-terminal. .raw is all that it last wrote, and .text the words."""

    def __init__(self, test, *args, **env):
        self.keyboard, screen = pty.openpty()
        test.addCleanup(os.close, self.keyboard)
        env = {"TERM": "xterm", "NO_COLOR": "", **env}
        self.process = test.start(*args, stdin=screen, stdout=screen, stderr=screen, env=env)
        os.close(screen)
        self.read()

    def read(self):
        """Up to the next prompt, or the program's end."""
        output = b""
        while not re.search(rb"> (\x1b\[0m)?$", output):
            assert select.select([self.keyboard], [], [], TIMEOUT)[0], output
            try:
                output += os.read(self.keyboard, 65536)
            except OSError:
                break
        self.raw = output.decode()
        self.text = without_colour(self.raw)
        return self.text

    def type(self, line):
        os.write(self.keyboard, line.encode() + b"\n")
        return self.read()


class FreecellOnATerminal(CliTest):
    def test_a_deal_is_won_with_a_refusal_an_undo_and_a_hint(self):
        terminal = Terminal(self, "freecell", "play", 617)
        self.assertIn("\x1b[31;107m 7♦ ", terminal.raw)
        self.assertIn("0 moves: winnable", terminal.text)
        self.assertIn("next higher rank", terminal.type("13"))
        self.assertIn("1 move: lost", terminal.type("3a"))
        self.assertIn("0 moves: winnable", terminal.type("u"))

        hint = re.search(r"Hint: (\w[♣♦♥♠]).*\((\w+)\)", terminal.type("hint"))
        self.assertIn(f">{hint[1]}<", terminal.text)
        self.assertIn("1 move: winnable", terminal.type(hint[2]))
        steps = int(re.search(r"A win in (\d+) moves", terminal.type("solve"))[1])
        for _ in range(steps):
            self.assertNotIn("You won", terminal.text)
            terminal.type("n")
        self.assertIn(f"You won in {steps + 1} moves", terminal.text)
        terminal.type("quit")
        self.assertEqual(terminal.process.wait(TIMEOUT), 0)

    def test_a_plain_terminal_gets_ascii_without_colour(self):
        for flags, env in [(["--ascii"], {"NO_COLOR": "1"}), ([], {"LC_ALL": "C", "TERM": "dumb"})]:
            terminal = Terminal(self, "freecell", "play", 617, *flags, **env)
            self.assertIn(" 7D ", terminal.raw)
            self.assertRegex(terminal.raw, r"\A[ -~\r\n]*\Z")

    @signals_a_waiting_program
    def test_end_of_input_ends_it_and_an_interrupt_loses_no_move(self):
        terminal = Terminal(self, "freecell", "play")
        self.assertIn("winnable", terminal.text)
        os.write(terminal.keyboard, b"\x04")
        self.assertEqual(terminal.process.wait(TIMEOUT), 0)

        terminal = Terminal(self, "freecell", "play", 617, "--save", "game.json")
        terminal.type("3a")
        terminal.process.send_signal(signal.SIGINT)
        self.assertEqual(terminal.process.wait(TIMEOUT), 130)
        self.assertEqual(json.loads((self.folder / "game.json").read_text())["moves"], ["3a"])


class FreecellFromAPipe(CliTest):
    def play(self, lines, *args):
        return self.upcard("freecell", "play", "--ascii", *args, stdin=lines).stdout

    def test_the_solvers_moves_win_without_autoplay(self):
        moves = self.jsonl("freecell", "solve", 1)[0]["moves"]
        text = self.play("\ufeff# deal 1\r\n" + ", ".join(moves).upper(), 1, "--no-autoplay")
        self.assertIn(f"You won in {len(moves)} moves", text)

    def test_a_move_and_the_cards_it_sent_home_are_one_step(self):
        text = self.play(f"paste\n{ENDGAME}.\n1a\nundo\nredo\n", 1).split("> ")
        self.assertIn("You won in 1 move", text[2])
        self.assertIn("0 moves: winnable", text[3])
        self.assertIn("You won in 1 move", text[4])

    def test_back_returns_to_before_the_losing_move(self):
        text = self.play("3a 1b\nback\nnew 11982\nback\n", 617)
        self.assertIn("Back to before move 1 (KC to cell a), which lost the game", text)
        self.assertIn("could not be won from the start", text)

    def test_no_moves_left_is_said_only_when_none_is_legal(self):
        self.assertNotIn("No moves left", self.play("3a\n", 617))
        # Deal 1 shows 6S 9C 2H 6H 6C 3D 8C TC, and none of those goes on another.
        self.assertIn("No moves left", self.play("", 1, "--cells", 0))

    def test_lines_may_end_in_any_way(self):
        shown = {self.upcard("freecell", "play", 617, stdin=end.join(["3a", "u", "3b", ""])).stdout
                 for end in ("\n", "\r\n", "\r")}
        self.assertEqual(len(shown), 1)

    def test_moves_after_a_refused_one_are_dropped(self):
        text = self.play("3a 1a 1b\nxyzzy\n9a\nundo 0\n", 617)
        self.assertIn("No: cell a already holds KC", text)
        self.assertIn('"xyzzy" is not a move', text)
        self.assertIn("there is no column 9", text)
        self.assertNotIn("2 moves", text)


class GinOnATerminal(CliTest):
    def test_a_game_is_finished_by_following_hints(self):
        options = ["--against", "simple", "--seed", 3, "--rule", "target=40"]
        terminal = Terminal(self, "gin", "play", *options)
        upcard = re.search(r"Stock 31 +Upcard +(\S+)", terminal.text)[1]
        self.assertIn("first take the upcard (t) or pass (p)", terminal.type("s"))
        self.assertIn(f"({upcard})", terminal.type("t"))
        self.assertNotIn("knock (k)", terminal.text)
        self.assertIn("just taken", terminal.type(upcard))
        self.assertIn("the knock limit is 10", terminal.type("k"))

        told = ""
        while "The seed was 3" not in told:
            verb, rest = re.search(r"Hint: (?:big )?(\w+)(.*)", terminal.type("h")).groups()
            card = re.search(r"\w[♣♦♥♠]|$", rest)[0] if verb != "take" else ""
            if verb in ("knock", "gin"):
                self.assertIn("(k)", terminal.text)
            told += terminal.type(f"{verb} {card}")
            self.assertNotIn("No:", terminal.text)
        self.assertEqual(terminal.process.wait(TIMEOUT), 0)

        scores = {"You": 0, "simple": 0}
        for name, points in re.findall(r"^(You|simple) .* and scored (\d+)", told, re.M):
            scores[name] += int(points)
        self.assertIn(f"won the game, {max(scores.values())} to {min(scores.values())}", told)
        self.assertRegex(told, rf"score +{scores['You']} +{scores['simple']}\n")
        self.assertRegex(told, r"costl\w+ decision")


class GinFromAPipe(CliTest):
    def test_the_seed_is_fresh_and_shown_only_at_the_end(self):
        self.assertNotIn("seed", self.upcard("gin", "play", stdin="p\nscore\n").stdout)
        endings = {self.upcard("gin", "play", stdin="resign\n").stdout for _ in range(2)}
        self.assertEqual(len({re.search(r"seed was (\w+)", text)[1] for text in endings}), 2)

    def test_a_program_can_be_the_opponent_but_a_file_cannot_start_it(self):
        bot = "cmd:" + shlex.join([sys.executable, str(ROOT / "data/bots/starter.py")])
        text = self.upcard("gin", "play", "--against", bot, stdin="p\nsave game.json\n").stdout
        self.assertRegex(text, "The bot (passed|took)")
        self.refused("gin", "play", "--resume", "game.json", saying="may not start a program")
        resumed = self.upcard("gin", "play", "--resume", "game.json", "--against", bot).stdout
        self.assertIn(text.splitlines()[-1], resumed)

    def test_a_bot_that_crashes_leads_to_its_stderr(self):
        starter = (ROOT / "data/bots/starter.py").read_text()
        self.write("bot.py", starter.replace('view["upcard"]', 'view["up"]'))
        play = "gin", "play", "--against", f"cmd:{sys.executable} bot.py"
        self.assertIn("--bot-stderr", self.upcard(*play, stdin="p\n").stdout)
        self.assertIn("KeyError", self.upcard(*play, "--bot-stderr", stdin="p\n").stderr)


class SavedGames(CliTest):
    def sample(self, game):
        return validate(json.loads((SAVED / f"{game}.1.json").read_text()))

    def test_the_samples_of_version_1_resume_and_save_unchanged(self):
        for game, saying in [("freecell", "Deal 617, 4 moves: winnable"), ("gin", "Hand 2.")]:
            sample = SAVED / f"{game}.1.json"
            text = self.upcard(game, "play", "--resume", sample, stdin=f"save {game}\n").stdout
            self.assertIn(saying, text)
            self.assertEqual(json.loads((self.folder / game).read_text()), self.sample(game))

    def test_a_freecell_file_is_also_a_board_and_a_list_of_moves(self):
        sample = SAVED / "freecell.1.json"
        review = self.json("freecell", "review", "--board", sample, "--moves", sample)
        self.assertEqual(review["played"], len(self.sample("freecell")["moves"]))

    def test_a_damaged_file_is_refused_with_its_place(self):
        hand = {"actions": [{"action": "pass"}, {"action": "stock"}]}
        for game, change, saying in [
            ("freecell", {"moves": ["1a", "2a"]}, '"moves": move 2: cell a already holds'),
            ("freecell", {"schema": "upcard.freecell.saved-game/2"}, "cannot read"),
            ("freecell", {"autoplay": "yes"}, '"autoplay": type must be boolean'),
            ("freecell", self.sample("gin"), "upcard gin play"),
            ("gin", {"hands": [hand]}, "hand 1, action 2"),
            ("gin", {"seed": "x"}, '"seed"'),
        ]:
            self.write("bad.json", json.dumps({**self.sample(game), **change}))
            self.refused(game, "play", "--resume", "bad.json", saying=["bad.json", saying])
        self.write("cut.json", '{\n"schema": ')
        self.refused("gin", "play", "--resume", "cut.json", saying=["cut.json", "line 2"])

    def test_saving_never_replaces_another_kind_of_file_or_starts_over_a_game(self):
        self.write("notes.txt", "mine")
        text = self.upcard("freecell", "play", 1, stdin="save notes.txt\nsave a.json\n").stdout
        self.assertIn("Not saved", text)
        self.assertEqual((self.folder / "notes.txt").read_text(), "mine")
        self.refused("freecell", "play", 2, "--save", "a.json", saying="exists")
        self.upcard("freecell", "play", "--resume", "a.json", "--save", "a.json")

    def moves(self, name):
        return json.loads((self.folder / name).read_text())["moves"]

    def test_another_game_is_replaced_only_when_asked_twice(self):
        self.write("a.json.new", "mine")
        self.upcard("freecell", "play", 617, stdin="3a\nsave a.json\n3b\nsave\n")
        text = self.upcard("freecell", "play", 1, stdin="save a.json\n").stdout
        self.assertIn("a.json holds another game", text)
        self.assertEqual(self.moves("a.json"), ["3a", "3b"])
        self.upcard("freecell", "play", 1, stdin="save a.json\n1a\nsave a.json\n")
        self.assertEqual(self.moves("a.json"), ["3a", "3b"])
        self.upcard("freecell", "play", 1, stdin="save a.json\nsave a.json\n")
        self.assertEqual(self.moves("a.json"), [])
        self.assertEqual((self.folder / "a.json.new").read_text(), "mine")

    def test_save_alone_means_the_last_file_named(self):
        typed = "3a\nsave b.json\n3b\nsave\n1c\n"
        self.upcard("freecell", "play", 617, "--save", "a.json", stdin=typed)
        self.assertEqual((len(self.moves("a.json")), self.moves("b.json")), (3, ["3a", "3b"]))

    def test_a_new_deal_leaves_an_unfinished_game_in_its_file(self):
        typed = "3a\nnew 1\n1a\nsave\nsave b.json\n1b\n"
        result = self.upcard("freecell", "play", 617, "--save", "a.json", stdin=typed)
        self.assertIn("a.json keeps the game that you left", result.stderr)
        self.assertEqual((self.moves("a.json"), self.moves("b.json")), (["3a"], ["1a", "1b"]))

    def test_a_new_deal_replaces_only_a_game_that_is_won_or_not_begun(self):
        def title(name):
            return json.loads((self.folder / name).read_text())["title"]

        board = self.write("board.txt", ENDGAME)
        for name, start, typed, replaced in [
            ("dealt", [617], "", True), ("won", ["--board", board], "1a", True),
            ("typed", ["--board", board], "", False), ("undone", [617], "3a\nrestart", False),
        ]:
            self.upcard("freecell", "play", *start, "--save", name, stdin=typed + "\nnew 5\n")
            self.assertEqual(title(name) == "Deal 5", replaced, name)
        result = self.upcard("freecell", "play", "--resume", "typed", stdin="1a\nnew 5\nsave\n")
        self.assertIn("not in typed", result.stderr)
        self.assertNotEqual(title("typed"), "Deal 5")

    def test_half_of_a_saved_game_draws_a_remark(self):
        self.upcard("freecell", "play", 617, "--cells", 2, "--save", "g", stdin="3a\n")
        for args, saying in [
            ("hint --board g", "--moves g"), ("solve --board g", "without its 1 move"),
            ("review 617 --moves g", "--board g"),
        ]:
            self.assertIn(saying, self.upcard("freecell", *args.split()).stderr)
        for args in "hint --board g --moves g", "review 617 --cells 2 --moves g":
            self.assertEqual(self.upcard("freecell", *args.split()).stderr, "")

    def test_a_file_that_another_program_changes_is_left_to_it(self):
        terminal = Terminal(self, "freecell", "play", 617, "--save", "a.json")
        self.upcard("freecell", "play", "--resume", "a.json", stdin="3a\nsave\n")
        self.assertIn("another program has changed a.json", terminal.type("1a"))
        self.assertEqual(self.moves("a.json"), ["3a"])

    def test_leaving_says_that_moves_are_not_saved(self):
        for game, start, move in ("freecell", [617], "3a"), ("gin", ["--seed", 3], "t"):
            self.upcard(game, "play", *start, "--save", game)
            resume = game, "play", "--resume", game
            self.assertEqual(self.upcard(*resume, stdin="q\n").stderr, "")
            self.assertIn(f"not in {game}", self.upcard(*resume, stdin=move + "\nq\n").stderr)
            terminal = Terminal(self, *resume)
            terminal.type(move)
            self.assertIn("type save, or quit again", terminal.type("q"))
            terminal.type("q")
            self.assertEqual(terminal.process.wait(TIMEOUT), 0)
