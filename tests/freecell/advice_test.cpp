#include <gmock/gmock.h>

#include <algorithm>

#include "freecell/table.h"
#include "upcard/freecell/advice/hint.h"
#include "upcard/freecell/advice/review.h"
#include "upcard/freecell/playback.h"

namespace upcard::freecell {
namespace {

Game game_of(DealNumber number, std::string_view moves, const Rules& rules = {}) {
  return play_back(deal(number, rules), written_moves(moves), Notation::full).game;
}

/// Plays hints until the game is won, and counts the returns to a position.
int follow_hints(Game& game, Hinter& hinter) {
  std::vector<Position> seen{game.start()};
  for (const Move move : game.moves()) {
    seen.push_back(seen.back());
    seen.back().apply(move);
  }
  int returns = 0;
  for (int asked = 0; asked < 300 && !game.won(); ++asked) {
    const Hint hint = hinter.hint(game.start(), game.moves());
    if (!wins(game.position(), hint.line)) break;
    game.play(hint.line.front());
    returns += static_cast<int>(std::ranges::count(seen, game.position()));
    seen.push_back(game.position());
  }
  return returns;
}

TEST(Hint, FollowingHintsWinsWithoutARepeatedPosition) {
  Hinter hinter;
  for (const Autoplay autoplay : {Autoplay::off, Autoplay::safe}) {
    // Each hint is a whole search, and the early ones are the longest.
    Game game(game_of(617, solution_of_617.substr(0, 3 * 20)).position(), autoplay);
    EXPECT_EQ(follow_hints(game, hinter), 0);
    EXPECT_TRUE(game.won());
  }
}

TEST(Hint, FollowingHintsWinsAfterAimlessPlay) {
  Hinter hinter;
  Random random(6);
  int followed = 0;
  for (DealNumber number = 1; number <= 2; ++number) {
    Position position = deal(number, *make_rules("eight-off"));
    Game game(position, Autoplay::off);
    for (const Move move : random_play(position, random, 4)) game.play(move);
    if (hinter.hint(game.start(), game.moves()).verdict != Verdict::solved) continue;
    follow_hints(game, hinter);
    EXPECT_TRUE(game.won()) << number;
    ++followed;
  }
  EXPECT_GT(followed, 0);
}

TEST(Hint, GoesBackOnlyWhereNothingElseWins) {
  // Once 9H covers TC, the only legal move is its return.
  const auto after_covering = [](int cells) {
    const Position start =
        table_with({"TS 9H", "KH KC QS QH QD QC JS JH JD JC TH TD 9S 9D 8S 8D 8H TC", "KS", "KD"},
                   "", "9C 7D 7H 7S", *make_rules("freecell", cells, 4));
    Game game(start, Autoplay::off);
    game.play(move_in(start, "12"));
    return game;
  };
  Hinter hinter;
  Game cornered = after_covering(0);
  EXPECT_TRUE(hinter.hint(cornered.start(), cornered.moves()).goes_back);
  EXPECT_EQ(follow_hints(cornered, hinter), 1);
  EXPECT_TRUE(cornered.won());

  Game with_a_cell = after_covering(1);
  EXPECT_EQ(follow_hints(with_a_cell, hinter), 0);
  EXPECT_TRUE(with_a_cell.won());
}

TEST(Hint, ALostGameGetsNoMoveAndALimitIsNotALoss) {
  const Game lost = game_of(617, "3a");
  const Hint hint = Hinter().hint(lost.start(), lost.moves());
  EXPECT_EQ(hint.verdict, Verdict::unsolvable);
  EXPECT_TRUE(hint.line.empty());
  EXPECT_EQ(Hinter({.max_nodes = 5}).hint(lost.start(), lost.moves()).verdict, Verdict::unknown);
}

TEST(Review, TheOpening3aLosesDeal617) {
  const Review found = review(game_of(617, "3a 1b 2c"));
  EXPECT_EQ(found.finding, Finding::lost);
  EXPECT_EQ(found.lost_after, 1U);
  EXPECT_TRUE(wins(deal(617), found.line));
}

TEST(Review, AgreesWithSolvingEveryPositionInTurn) {
  Random random(7);
  Solver solver;
  int losses = 0;
  for (DealNumber number = 1; number <= 12; ++number) {
    Position position = deal(number, *make_rules("bakers-game"));
    Game game(position, Autoplay::off);
    std::optional<std::size_t> first_lost;
    const auto look = [&] {
      if (!first_lost && solver.solve(game.position()).verdict == Verdict::unsolvable) {
        first_lost = game.turns().size();
      }
    };
    look();
    for (const Move move : random_play(position, random, 12)) {
      game.play(move);
      look();
    }
    const Review found = review(game);
    EXPECT_EQ(found.lost_after, first_lost);
    EXPECT_EQ(found.finding, !first_lost        ? Finding::kept
                             : first_lost == 0U ? Finding::lost_from_start
                                                : Finding::lost);
    losses += static_cast<int>(found.finding == Finding::lost);
  }
  EXPECT_GT(losses, 2);
}

TEST(Review, AnUnknownIsNeverShownAsALoss) {
  const Review found = review(game_of(11982, "1a 1b 1c 1d"), {.max_nodes = 50});
  EXPECT_EQ(found.finding, Finding::unknown);
  EXPECT_FALSE(found.winnable_after);
}

}  // namespace
}  // namespace upcard::freecell
