#include "upcard/gin/champion/model.h"

#include "upcard/gin/champion/close_reading.h"
#include "upcard/gin/champion/features.h"
#include "upcard/gin/champion/stakes.h"

namespace upcard::embedded {
std::string_view champion_1_weights();
std::string_view champion_2_weights();
std::string_view champion_3_weights();
}  // namespace upcard::embedded

namespace upcard::gin {
namespace {

std::string model_header(int version) {
  return "upcard.gin.champion/" + std::to_string(version) + '\n';
}

/// Past the end it reads zeros, and remembers.
struct WordReader {
  std::string_view rest;
  bool overrun = false;

  std::uint16_t next() {
    overrun = overrun || rest.size() < 2;
    if (overrun) return 0;
    const int word = static_cast<std::uint8_t>(rest[0]) | (static_cast<std::uint8_t>(rest[1]) << 8);
    rest.remove_prefix(2);
    return word;
  }

  Words next(int count) {
    Words words(count);
    for (std::int16_t& word : words) word = static_cast<std::int16_t>(next());
    return words;
  }
};

/// False unless the layers lead from that many inputs to that many outputs.
bool read_network(WordReader& reader, int inputs, int outputs, Network& network) {
  for (int left = reader.next(); left > 0; --left) {
    Layer layer{.inputs = reader.next(), .width = reader.next()};
    if (layer.inputs != inputs || layer.width == 0 || layer.width > max_width ||
        layer.width % width_step != 0) {
      return false;
    }
    layer.weights = reader.next(layer.inputs * layer.width);
    layer.biases = reader.next(layer.width);
    inputs = layer.width;
    network.layers.push_back(std::move(layer));
  }
  return inputs == outputs;
}

std::string word_bytes(std::size_t word) {
  return {static_cast<char>(word), static_cast<char>(word >> 8)};
}

template <std::string_view (*bytes)()>
const Model& embedded_model() {
  static const Model model = model_from_bytes(bytes()).value();
  return model;
}

}  // namespace

std::string to_bytes(const Network& network) {
  std::string bytes;
  const auto put = [&](std::size_t word) { bytes += word_bytes(word); };
  put(network.layers.size());
  for (const Layer& layer : network.layers) {
    put(layer.inputs);
    put(layer.width);
    std::ranges::for_each(layer.weights, put);
    std::ranges::for_each(layer.biases, put);
  }
  return bytes;
}

Parsed<Network> network_from_bytes(std::string_view bytes, int inputs, int outputs) {
  WordReader reader{bytes};
  Network network;
  if (!read_network(reader, inputs, outputs, network) || reader.overrun || !reader.rest.empty()) {
    return BadInput{"the weights are cut short or damaged"};
  }
  return network;
}

std::string to_bytes(const Model& model) {
  return model_header(model.version) + word_bytes(model.games) + word_bytes(model.games >> 16) +
         to_bytes(model.belief) + to_bytes(model.value) +
         (model.version >= 3 ? to_bytes(model.close) : "");
}

Parsed<Model> model_from_bytes(std::string_view bytes) {
  Model model;
  while (model.version > 0 && !bytes.starts_with(model_header(model.version))) --model.version;
  if (model.version == 0) return BadInput{"not champion weights of a known version"};
  WordReader reader{bytes.substr(model_header(model.version).size())};
  model.games = reader.next();
  model.games |= std::uint32_t{reader.next()} << 16;
  const int at = model.version - 1;
  if (!read_network(reader, belief_input_counts[at], belief_output_counts[at], model.belief) ||
      !read_network(reader, value_input_counts[at], forecast_size, model.value) ||
      (model.version >= 3 &&
       !read_network(reader, close_input_count, close_output_count, model.close)) ||
      reader.overrun || !reader.rest.empty()) {
    return BadInput{"the champion weights are cut short or damaged"};
  }
  return model;
}

const Model& built_in_model(int version) {
  if (version == 1) return embedded_model<embedded::champion_1_weights>();
  if (version == 2) return embedded_model<embedded::champion_2_weights>();
  return embedded_model<embedded::champion_3_weights>();
}

}  // namespace upcard::gin
