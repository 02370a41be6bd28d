#include "answers.h"

#include <gtest/gtest.h>

#include <numeric>

#include "gin/cards.h"
#include "upcard/gin/champion/endings.h"

namespace upcard::gin {
namespace {

/// What discounting a first draw adds to a lesson of nothing. Seat 0 is a card from gin.
Chances discount_of(Card drawn, Seat seat) {
  const CardSet near_gin = cards("3S 4S 5S 7C 8C 9C JD JH JS KD");
  const CardSet rival = cards("AC AD 2H 3D 5H 7D 9H TS QC KH");
  const Card upcard = card("KS");
  Deck deck;
  auto* next = deck.begin();
  for (const CardSet part : {near_gin, rival, CardSet{upcard}, CardSet{drawn},
                             CardSet::deck() - near_gin - rival - upcard - drawn}) {
    for (const Card each : part) *next++ = each;
  }
  AnswerSheet answers;
  GameInPlay game({});
  game.deal(deck, &answers);
  for (int passes = 0; passes < 2; ++passes) EXPECT_FALSE(game.play(Offer::pass, &answers));

  Chances forecast{};
  forecast.fill(1.0F / forecast_size);
  Chances followed{};
  answers.take_windfall(seat).discount(forecast, ending_points({}), followed);
  return followed;
}

float points_of(const Chances& chances) {
  return std::inner_product(chances.begin(), chances.end(), ending_points({}).begin(), 0.0F);
}

TEST(Windfall, TakesOutAGinThatWasDrawnAndIsNothingOverTheWholeStock) {
  EXPECT_LT(points_of(discount_of(card("6S"), 0)), -40);
  EXPECT_GT(points_of(discount_of(card("6S"), 1)), 40);

  const CardSet stock = CardSet::deck() - cards("3S 4S 5S 7C 8C 9C JD JH JS KD KS") -
                        cards("AC AD 2H 3D 5H 7D 9H TS QC KH");
  for (const Seat seat : {0, 1}) {
    Chances sum{};
    for (const Card drawn : stock) {
      std::ranges::transform(sum, discount_of(drawn, seat), sum.begin(), std::plus());
    }
    for (const float part : sum) EXPECT_NEAR(part, 0, 1e-4);
  }
}

}  // namespace
}  // namespace upcard::gin
