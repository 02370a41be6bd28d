#include "upcard/gin/champion/champion.h"

#include "upcard/gin/bots/tactics.h"
#include "upcard/gin/champion/look_ahead.h"

namespace upcard::gin {
namespace {

class Champion : public SeededBot {
 public:
  Champion(const Model& model, const ChampionOptions& options) : model_(model), options_(options) {}

  void begin_hand(const View& view) override {
    if (view.table.standing.hand == 0) habits_ = {};
  }

  Offer offer(const View& view) override {
    return upcard_tempts(view, model_.version) ? std::get<Offer>(choose(view)) : Offer::pass;
  }

  Draw draw(const View& view) override {
    return upcard_tempts(view, model_.version) ? std::get<Draw>(choose(view)) : Draw::stock;
  }

  Discard discard(const View& view) override { return std::get<Discard>(choose(view)); }

  void end_hand(const View& view, const HandResult& result) override {
    if (options_.learns_habits) habits_.learn(view, result);
  }

 private:
  Action choose(const View& view) {
    const Judge judge(model_, view, habits_, options_.faculties);
    Choices choices = judge.choices();
    if (view.table.phase == Phase::discard) apply_knocking_style(choices);
    if (options_.samples > 0) look_ahead(judge, options_.samples, random(), choices);
    return best_choice(choices).action;
  }

  void apply_knocking_style(Choices& choices) const {
    if (options_.knocking == Knocking::by_value) return;
    for (Choice& choice : choices) {
      if (choice.prospect.kind != Prospect::Kind::knocked) continue;
      choice.worth += options_.knocking == Knocking::at_once ? certain : -certain;
    }
  }

  const Model& model_;
  ChampionOptions options_;
  Habits habits_;
};

}  // namespace

std::unique_ptr<Player> make_champion(const Model& model, const ChampionOptions& options) {
  return std::make_unique<Champion>(model, options);
}

}  // namespace upcard::gin
