// The champion in training: it explores a little, and turns each hand into lessons.
#pragma once

#include <optional>
#include <vector>

#include "answers.h"
#include "hindsight.h"
#include "upcard/gin/bots/tactics.h"
#include "upcard/gin/champion/judge.h"

namespace upcard::gin {

class Student : public SeededBot {
 public:
  Student(School& school, AnswerSheet& answers) : school_(school), answers_(answers) {}

  void begin_hand(const View& view) override;
  Offer offer(const View& view) override;
  Draw draw(const View& view) override;
  Discard discard(const View& view) override;
  void end_hand(const View& view, const HandResult& result) override;

 private:
  struct Step {
    std::optional<InputList> inputs;  ///< None where the next step, or a knock's lesson, covers it.
    Chances chosen;
    Chances best;
    Windfall windfall{};  ///< From then until the next step.
  };

  /// Now and then it weighs choices that the champion skips, so that the coach can value them too.
  bool curious() { return random().below(24) == 0; }
  Action choose(const View& view);
  const Choice& explore(const Choices& choices, const Stakes& stakes);
  void study_knock(const View& view, const Judge& judge, const Choices& choices);

  School& school_;
  AnswerSheet& answers_;
  Habits habits_;
  std::vector<Step> steps_;
  std::vector<Moment> moments_;
  Chances worths_{};  ///< Of each ending of this hand, in units of thirty points.
};

}  // namespace upcard::gin
