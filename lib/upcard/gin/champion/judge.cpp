#include "upcard/gin/champion/judge.h"

#include "upcard/gin/bots/tactics.h"
#include "upcard/gin/champion/close_reading.h"
#include "upcard/gin/champion/endings.h"

namespace upcard::gin {
namespace {

/// With this few cards in the stock, breaking a meld to throw a safe card can be right.
constexpr int late_stock = 8;

Belief belief_for(const Model& model, const View& view, const Habits& habits, Needs needs,
                  Faculties faculties) {
  Belief belief = infer_belief(model.belief, view, habits, needs);
  if (model.version >= 3) belief = CloseReading(view, belief, needs).corrected(model.close);
  if (!faculties.reads_cards) belief = without_card_reading(belief, view);
  derive_draws(view, belief);
  return belief;
}

Needs needs_for(const View& view, Faculties faculties) {
  if (!faculties.minds_score) return {100, 100};
  return {points_needed(view.table, view.seat), points_needed(view.table, other(view.seat))};
}

/// The discards that leave fewer melds' worth of cards melded, whichever way the rest is arranged.
CardSet meld_breakers(CardSet hand, AceRule aces) {
  const CardSet loose = unmelded(hand, aces);
  CardSet breakers;
  for (const Card card : hand - loose) {
    if (unmelded(hand - card, aces).size() >= loose.size() + 2) breakers += card;
  }
  return breakers;
}

bool is_big_gin(const Prospect& prospect) { return prospect.hand.size() > hand_size; }

}  // namespace

const Choice& best_choice(const Choices& choices) {
  return *std::ranges::max_element(choices, {}, &Choice::worth);
}

bool upcard_tempts(const View& view, int version) {
  const Card upcard = view.upcard();
  const AceRule aces = view.aces();
  if (would_meld(view.hand, upcard, aces) || view.table.stock_size <= 5) return true;
  if (upcard.rank() <= 4 && upcard_lowers_deadwood(view)) return true;
  const CardSet loose = unmelded(view.hand, aces);
  const CardSet new_outs = completing(loose + upcard, aces) - completing(view.hand, aces);
  const int live = (new_outs & view.unseen()).size();
  const bool is_offer = view.table.phase == Phase::offer;
  if (version < 3) return live >= (is_offer ? 2 : 3);
  return is_offer || live >= 2 ||
         best_discards(view.hand + upcard, view.hand, aces).deadwood <=
             std::min(view.table.knock_limit, points(loose) - 1);
}

Judge::Judge(const Model& model, const View& view, const Habits& habits, Faculties faculties)
    : model_(model),
      view_(view),
      habits_(habits),
      faculties_(faculties),
      needs_(needs_for(view, faculties)),
      belief_(belief_for(model, view, habits, needs_, faculties)),
      stakes_(stakes_with(view.rules())),
      situation_(situation_inputs(view, belief_, habits, needs_)),
      started_(model.value.start(situation_)) {}

Choices Judge::choices(Breadth breadth) const {
  if (view_.table.phase == Phase::discard) {
    return discards(view_.hand, view_.discardable(), breadth);
  }

  Choice take = best_choice(discards(view_.hand + view_.upcard(), view_.hand, Breadth::plausible));
  if (view_.table.phase == Phase::offer) {
    take.action = Offer::take;
    return {weigh(Offer::pass, {Prospect::Kind::passed, view_.hand, view_.upcard()}), take};
  }
  take.action = Draw::upcard;
  return {weigh(Draw::stock, {Prospect::Kind::drawing, view_.hand}), take};
}

Choices Judge::discards(CardSet hand, CardSet allowed, Breadth breadth) const {
  const AceRule aces = view_.aces();
  const DiscardTable table(hand, aces);
  const int least = table.least(allowed);
  const bool all = breadth == Breadth::all;
  Choices choices;
  const auto add_knock = [&](Card card, const Melds& melds) {
    choices.push_back(weigh(hand, {card, true, melds}));
  };

  const Rules& rules = view_.rules();
  const bool big_gin_pays = model_.version == 1 || rules.big_gin_bonus >= rules.gin_bonus;
  if (rules.big_gin && (all || big_gin_pays) && deadwood(hand, aces) == 0) {
    add_knock(Card(), best_melds(hand, aces));
    if (!all) return choices;
  }
  const int limit = all ? view_.table.knock_limit : std::min(view_.table.knock_limit, least + 2);
  for (const Card card : allowed) {
    if (table.deadwood_without(card) > limit) continue;
    if (table.deadwood_without(card) == 0) {
      add_knock(card, best_melds(hand - card, aces));
    } else if (all || least > 0) {
      for (const Melds& melds : arrangements(hand - card, aces, limit)) add_knock(card, melds);
    }
  }
  if (least == 0 && !all) return choices;

  const CardSet sound = allowed - meld_breakers(hand, aces);
  const bool any = all || sound.empty() || view_.table.stock_size <= late_stock;
  for (const Card card : any ? allowed : sound) choices.push_back(weigh(hand, {card}));
  return choices;
}

Choice Judge::weigh(const Action& action, const Prospect& prospect) const {
  Choice choice{action, prospect, forecast(prospect), 0};
  choice.worth = (is_big_gin(prospect) ? big_gin_stakes() : stakes_).worth(choice.forecast);
  return choice;
}

double Judge::mean_points(const Choice& choice) const {
  return (is_big_gin(choice.prospect) ? big_gin_stakes() : stakes_).mean_points(choice.forecast);
}

Stakes Judge::stakes_with(const Rules& rules) const {
  return {needs_.own, needs_.other, view_.table.multiplier,
          model_.version == 1 ? plain_points : ending_points(rules)};
}

Stakes Judge::big_gin_stakes() const {
  Rules rules = view_.rules();
  rules.gin_bonus = rules.big_gin_bonus;
  return stakes_with(rules);
}

Choice Judge::weigh(CardSet hand, const Discard& discard) const {
  const CardSet kept = hand - discard.card;
  if (discard.knock) return weigh(discard, {Prospect::Kind::knocked, kept, Card(), discard.melds});
  return weigh(discard, {Prospect::Kind::discarded, kept, discard.card});
}

Forecast Judge::forecast(const Prospect& prospect) const {
  if (is_big_gin(prospect) && model_.version > 1) return forecast_of_best_gin(prospect.hand);
  const Table& table = view_.table;
  const bool last_turn = table.stock_size <= dead_stock || table.turns + 1 >= max_turns;
  if (prospect.kind == Prospect::Kind::discarded && last_turn) return exact_forecast(0);
  return forecast_from(
      model_.value.finish(started_, prospect_inputs(view_, belief_, prospect, model_.version)));
}

/// The network hardly knows big gin, which leaves the opponent what a plain gin does.
Forecast Judge::forecast_of_best_gin(CardSet hand) const {
  Choices gins;
  for (const Card card : best_discards(hand, hand, view_.aces()).cards) {
    gins.push_back(weigh(hand, {card, true, best_melds(hand - card, view_.aces())}));
  }
  return best_choice(gins).forecast;
}

Inputs Judge::inputs(const Prospect& prospect) const {
  Inputs inputs = prospect_inputs(view_, belief_, prospect, model_.version);
  inputs.add(situation_);
  return inputs;
}

}  // namespace upcard::gin
