// Runs each target on its kept inputs: samples, and those that once found a fault. An input whose
// name starts with "bad-" must be refused, and any other accepted.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include "targets.h"

namespace upcard::fuzz {
namespace {

std::string fate(const Target& target, std::string_view input) {
  testing::internal::CaptureStdout();
  std::string found;
  try {
    found = target.accepts(input) ? "accepted" : "refused";
  } catch (const std::exception& fault) {
    found = fault.what();
  }
  testing::internal::GetCapturedStdout();
  return found;
}

class KeptInputs : public testing::TestWithParam<Target> {};

TEST_P(KeptInputs, AreAcceptedOrRefusedAsTheirNamesSay) {
  int inputs = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(std::filesystem::path(FUZZ_INPUTS) / GetParam().name)) {
    const std::string name = entry.path().filename();
    std::ifstream file(entry.path(), std::ios::binary);
    const std::string input(std::istreambuf_iterator<char>(file), {});
    EXPECT_EQ(fate(GetParam(), input), name.starts_with("bad-") ? "refused" : "accepted") << name;
    ++inputs;
  }
  EXPECT_GT(inputs, 0);
}

INSTANTIATE_TEST_SUITE_P(Fuzz, KeptInputs, testing::ValuesIn(targets),
                         [](const auto& test) { return std::string(test.param.name); });

}  // namespace
}  // namespace upcard::fuzz
