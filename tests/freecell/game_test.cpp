#include "upcard/freecell/game.h"

#include <gmock/gmock.h>

#include "freecell/table.h"
#include "upcard/freecell/autoplay.h"
#include "upcard/freecell/playback.h"

namespace upcard::freecell {
namespace {

TEST(Autoplay, WaitsForBothFoundationsOfTheOtherColour) {
  const Card five(5, Suit::hearts);
  EXPECT_FALSE(is_safe_home(table_with({"5H"}, "", "4H 4C 3S"), five));
  EXPECT_TRUE(is_safe_home(table_with({"5H"}, "", "4H 4C 4S"), five));
  EXPECT_TRUE(is_safe_home(table_with({"5H"}, "", "4H", *make_rules("bakers-game")), five));
  EXPECT_TRUE(is_safe_home(table_with({"2H"}, "", "AH"), Card(2, Suit::hearts)));
}

TEST(Autoplay, AnyLegalLineStaysLegalWithIt) {
  Random random(4);
  for (const Rules& rules : rules_to_try()) {
    for (DealNumber number = 1; number <= 5; ++number) {
      const Position start = deal(number, rules);
      Position plain = start;
      const auto line = with_autoplay(start, random_play(plain, random, 120));
      Position eager = start;
      ASSERT_FALSE(replay(eager, line).refusal);
      autoplay(plain);
      EXPECT_TRUE(eager == plain);
    }
  }
}

TEST(Game, UndoTakesBackAMoveWithTheCardsThatItSentHome) {
  const Position start = table_with({"2S AS KH", "3D"}, "", "");
  Game game(start);
  EXPECT_FALSE(game.play(move_in(start, "1a")));
  EXPECT_EQ(game.position().foundation(Suit::spades), 2);
  EXPECT_EQ(game.moves().size(), 3U);
  const Position after = game.position();

  EXPECT_TRUE(game.undo());
  EXPECT_TRUE(game.position() == start);
  EXPECT_FALSE(game.undo());
  EXPECT_TRUE(game.redo());
  EXPECT_TRUE(game.position() == after);
}

TEST(Game, ARefusedMoveChangesNothingAndANewOneEndsRedo) {
  Game game(deal(617));
  game.play(move_in(game.position(), "1a"));
  game.restart();
  EXPECT_EQ(game.play(move_in(game.position(), "12")), Refusal::wrong_rank);
  EXPECT_TRUE(game.position() == deal(617));
  EXPECT_TRUE(game.can_redo());
  game.play(move_in(game.position(), "2a"));
  EXPECT_FALSE(game.redo());
}

TEST(Game, TheWinIsCheckedAfterAutoplay) {
  Game game(table_with({"QS KS"}, "", "KC KD KH JS"));
  EXPECT_FALSE(game.won());
  game.play(move_in(game.position(), "1a"));
  EXPECT_TRUE(game.won());
}

TEST(Playback, TellsFullNotationFromTheCatalogues) {
  const Position start = deal(617);
  const Playback full = play_back(start, written_moves(solution_of_617));
  EXPECT_EQ(full.notation, Notation::full);
  EXPECT_TRUE(full.game.won());

  std::string text;
  Position position = start;
  for (const Move move : with_autoplay(start, full.game.moves())) {
    if (!next_safe_move(position)) text += to_string(move, position, Notation::catalogue) + ' ';
    position.apply(move);
  }
  const Playback catalogue = play_back(start, written_moves(text));
  EXPECT_EQ(catalogue.notation, Notation::catalogue);
  EXPECT_TRUE(catalogue.game.won());
}

TEST(Playback, AnAceIsNotTakenToBeParkedUnlessOneIsSentHomeByHand) {
  for (const auto& [number, moves] : {std::pair(9, "6a 6b 6c 6d"), std::pair(28, "8a 8b 8c 8d"),
                                      std::pair(29, "3a 3b 3c 3d"), std::pair(24, "7a 7b 7c")}) {
    const Playback playback = play_back(deal(number), written_moves(moves));
    EXPECT_EQ(playback.notation, Notation::catalogue) << number;
    EXPECT_TRUE(playback.ambiguous) << number;
    EXPECT_FALSE(play_back(deal(number), written_moves(moves), Notation::full).ambiguous);
  }
  const Position start = table_with({"KD 9C AS", "KH 2S AH"}, "", "");
  EXPECT_EQ(play_back(start, written_moves("1a")).notation, Notation::catalogue);
  EXPECT_EQ(play_back(start, written_moves("1a ah")).notation, Notation::full);
  EXPECT_FALSE(play_back(deal(617), written_moves("83 8a")).ambiguous);
}

TEST(Playback, StopsAtTheFirstIllegalMove) {
  const Playback playback = play_back(deal(617), written_moves("7a 7b 7a 7c"));
  EXPECT_EQ(playback.game.turns().size(), 2U);
  EXPECT_EQ(playback.illegal.value_or(IllegalMove()).refusal, Refusal::cell_taken);
}

}  // namespace
}  // namespace upcard::freecell
