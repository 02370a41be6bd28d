// Lists the choices of one decision, each with the champion's chance to win the game after it.
#pragma once

#include <boost/container/small_vector.hpp>

#include "upcard/gin/actions.h"
#include "upcard/gin/champion/features.h"
#include "upcard/gin/champion/model.h"
#include "upcard/gin/champion/stakes.h"

namespace upcard::gin {

/// Parts of the champion's judgement that can be turned off, to measure what each is worth.
struct Faculties {
  bool reads_cards = true;
  bool minds_score = true;
};

struct Choice {
  Action action;
  Prospect prospect;  ///< For taking the upcard, that of the best discard to follow.
  Forecast forecast;
  int worth;  ///< The chance to win the game, of `certain`.
};

using Choices = boost::container::small_vector<Choice, 16>;

/// The first of those with the greatest worth.
const Choice& best_choice(const Choices& choices);

/// False when the upcard is so plainly useless that that version does not weigh it.
bool upcard_tempts(const View& view, int version = latest_champion);

enum class Breadth : std::uint8_t {
  plausible,  ///< Leaves out discards that break a meld for nothing, and knocks that waste points.
  all,
};

class Judge {
 public:
  /// The model and the view's table outlive the judge.
  Judge(const Model& model, const View& view, const Habits& habits, Faculties faculties = {});

  /// For an offer, a draw or a discard.
  Choices choices(Breadth breadth = Breadth::plausible) const;
  Choice weigh(const Action& action, const Prospect& prospect) const;
  /// A discard from these eleven cards.
  Choice weigh(CardSet hand, const Discard& discard) const;
  double mean_points(const Choice& choice) const;

  /// The same model, habits and faculties, for another view.
  Judge of(const View& view) const { return {model_, view, habits_, faculties_}; }

  const View& view() const { return view_; }
  Needs needs() const { return needs_; }
  const Belief& belief() const { return belief_; }
  const Stakes& stakes() const { return stakes_; }
  /// Everything that the value network is given for the prospect.
  Inputs inputs(const Prospect& prospect) const;

 private:
  Choices discards(CardSet hand, CardSet allowed, Breadth breadth) const;
  Forecast forecast(const Prospect& prospect) const;
  Forecast forecast_of_best_gin(CardSet hand) const;
  Stakes stakes_with(const Rules& rules) const;
  Stakes big_gin_stakes() const;

  const Model& model_;
  View view_;
  Habits habits_;
  Faculties faculties_;
  Needs needs_;
  Belief belief_;
  Stakes stakes_;
  Inputs situation_;
  Network::Sums started_;
};

}  // namespace upcard::gin
