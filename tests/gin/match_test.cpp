#include "upcard/gin/match.h"

#include <gtest/gtest.h>

#include "gin/games.h"

namespace upcard::gin {
namespace {

class NeverDiscards final : public Player {
  Draw draw(const View& /*view*/) override { return Draw::stock; }
  Discard discard(const View& /*view*/) override { return {}; }
};

TEST(Match, IdenticalPlayersSplitEveryPair) {
  const MatchResult match = play_match({.pairs = 10}, *bot("simple"), *bot("simple"));
  EXPECT_EQ(match, (MatchResult{.wins = {10, 10}}));
}

TEST(Match, AForfeitIsTheOtherPlayersWinInEitherSeat) {
  NeverDiscards faulty;
  const MatchResult match = play_match({.pairs = 2}, faulty, *bot("random"));
  EXPECT_EQ(match, (MatchResult{.wins = {0, 4}, .forfeits = {4, 0}}));
}

TEST(Match, ADrawIsHalfAWin) {
  const Rules one_hand_to_gin{.target = 0, .knock_limit = 0};
  EXPECT_EQ(
      play_match({.rules = one_hand_to_gin, .pairs = 2}, *bot("random"), *bot("random")).draws, 4U);
  EXPECT_EQ((MatchResult{.wins = {2, 1}, .draws = 1}).win_rate(), 2.5 / 4);
  EXPECT_EQ(MatchResult().win_rate(), 0.5);
}

}  // namespace
}  // namespace upcard::gin
