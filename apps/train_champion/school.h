// The model in training, and a learner for each of its networks.
#pragma once

#include "learner.h"
#include "upcard/gin/champion/model.h"

namespace upcard::gin {

struct School {
  Model model;
  Learner belief;
  Learner close;
  Learner value;
};

}  // namespace upcard::gin
