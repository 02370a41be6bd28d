// Holds the play of the built-in bots and the referee still, over far more hands than a run
// folder's fingerprints can afford.
#include <gtest/gtest.h>

#include <map>
#include <string>

#include "upcard/arena/job.h"
#include "upcard/gin/bots/registry.h"
#include "upcard/gin/champion/model.h"
#include "upcard/gin/match.h"
#include "upcard/io/fingerprint.h"

namespace upcard::arena {
namespace {

/// Of the records of at least that many hands against `baseline`, under each preset.
std::string signature_of(const std::string& bot, int hands) {
  std::string records;
  for (const gin::Preset& preset : gin::presets()) {
    const Lineup lineup(Settings{.bots = {bot, "baseline"}, .rules = preset.rules});
    Room room(lineup);
    for (int game = 0, played = 0; played < hands; ++game) {
      const GameRecord record = room.play(game);
      write_jsonl(record, records);
      played += record.hands;
    }
  }
  return io::Fingerprint().add(records).text();
}

TEST(Signature, PlayChangesOnlyWithItsRevision) {
  std::map<std::string, std::string> found{
      {"revision", std::to_string(play_revision)},
      {"weights 1", io::Fingerprint().add(gin::to_bytes(gin::built_in_model(1))).text()},
      {"weights 2", io::Fingerprint().add(gin::to_bytes(gin::built_in_model(2))).text()},
      {"weights 3", io::Fingerprint().add(gin::to_bytes(gin::built_in_model(3))).text()},
      {"champion:version=1", signature_of("champion:version=1", 200)},
      {"champion:version=2", signature_of("champion:version=2", 200)}};
  for (const gin::BuiltInBot& bot : gin::built_in_bots()) {
    const std::string name(bot.name);
    found[name] = signature_of(name, name == "champion" ? 200 : 2000);
  }
  const std::map<std::string, std::string> released{
      {"revision", "0"},
      {"weights 1", "baf1337b9f47abb4"},
      {"weights 2", "b9c950fe1fa3e20f"},
      {"weights 3", "7add2b905a4eb9b4"},
      {"random", "b43d60cee5f6a875"},
      {"simple", "d86e55e5116ba19b"},
      {"memory", "8a7e51e39de1038f"},
      {"baseline", "8ad8618ce3d630b8"},
      {"eager", "46b7a4ef59d430cf"},
      {"patient", "e643745c388d1714"},
      {"lurker", "80bed97a92286816"},
      {"champion:version=1", "b0e454d885362aca"},
      {"champion:version=2", "c85a7865893c0a10"},
      {"champion", "ff254ddecb7b44cd"},
  };
  EXPECT_EQ(found, released) << "If a value changes on purpose, raise play_revision in job.h too.";
}

TEST(Signature, TheLibrarysMatchHasTheArenasGames) {
  const Lineup lineup(Settings{.bots = {"memory", "baseline"}, .seed = {5}});
  Room room(lineup);
  gin::MatchResult expected;
  for (std::uint64_t pairs = 1; pairs <= 12; ++pairs) {
    for (const std::uint64_t game : {2 * pairs - 2, 2 * pairs - 1}) {
      ++expected.wins[room.play(game).winner.value_or(0)];
    }
    EXPECT_EQ(gin::play_match({.seed = {5}, .pairs = pairs}, *lineup.entrants[0].make(),
                              *lineup.entrants[1].make()),
              expected);
  }
}

}  // namespace
}  // namespace upcard::arena
