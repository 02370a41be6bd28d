// Lessons for the two networks that read the other hand.
#pragma once

#include "school.h"
#include "upcard/gin/champion/belief.h"

namespace upcard::gin {

/// A decision, kept until the hand has ended.
struct Moment {
  Table table;
  Seat seat;
  CardSet hand;
  Card drawn;
  Habits habits;
  Needs needs;
  CardSet other_hand;
};

/// Teaches the belief network one suit and, if `closely`, the close reading all of its cards.
void study_in_hindsight(const Moment& moment, const Table& ended, Suit suit, bool closely,
                        School& school);

}  // namespace upcard::gin
