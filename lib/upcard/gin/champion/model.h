// The champion's networks, and the file that holds them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "upcard/core/error.h"
#include "upcard/gin/champion/network.h"
#include "upcard/gin/champion/version.h"

namespace upcard::gin {

struct Model {
  /// Earlier ones have fewer inputs, and version 1 forecasts points as if each bonus were 25.
  int version = latest_champion;
  Network belief{};
  Network value{};
  Network close{};          ///< For close_reading.h. It has no layers before version 3.
  std::uint32_t games = 0;  ///< Played in the training run that wrote it.

  bool operator==(const Model&) const = default;
};

/// Little-endian 16-bit words: the number of layers, then each one's inputs, width, weights and
/// biases.
std::string to_bytes(const Network& network);
Parsed<Network> network_from_bytes(std::string_view bytes, int inputs, int outputs);

/// The line "upcard.gin.champion/VERSION", the games as two such words (low, high), and each
/// network.
std::string to_bytes(const Model& model);
Parsed<Model> model_from_bytes(std::string_view bytes);

/// data/champion.VERSION.weights, as built into the program.
const Model& built_in_model(int version = latest_champion);

}  // namespace upcard::gin
