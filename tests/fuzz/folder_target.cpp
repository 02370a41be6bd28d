// Run folders, submissions and benchmark results. An input holds a folder's files, each after a
// line such as "--- manifest.json".
#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "support.h"
#include "targets.h"
#include "upcard/core/text.h"

namespace upcard::fuzz {
namespace {

constexpr std::array<std::string_view, 3> subfolders{"", "shards/0/", "retry/"};
constexpr std::array<std::string_view, 6> file_names{
    "manifest.json", "records.jsonl", "summary.json", "submission.json", "pace.json", "bench.json"};

bool is_file_name(std::string_view path) {
  const std::size_t last_part = path.rfind('/') + 1;
  return std::ranges::count(subfolders, path.substr(0, last_part)) > 0 &&
         std::ranges::count(file_names, path.substr(last_part)) > 0;
}

void unpack(std::string_view input, const Workplace& into) {
  std::map<std::string, std::string> files;
  std::string name = "stray";
  for (const std::string_view line : split(input, "\n")) {
    if (line.starts_with("--- ") && is_file_name(line.substr(4))) {
      name = line.substr(4);
      files[name].clear();
    } else {
      files[name].append(line) += '\n';
    }
  }
  for (const auto& [file, text] : files) into.write("run/" + file, text);
}

/// Only ever with commands of our own choosing, since a stored one could name any program.
void resume(const std::string& manifest) {
  const auto mentions = [&](const char* text) { return manifest.find(text) != std::string::npos; };
  std::string_view command = "freecell solve 1..4 --cells 3 --max-nodes 40";
  if (mentions("gin.match")) command = "gin match simple memory --games 4";
  if (mentions("min-cells")) command = "freecell min-cells 1..2 --max-nodes 40";
  const auto words = split(command);
  std::vector<std::string> line(words.begin(), words.end());
  line.insert(line.end(), {"--threads", "1", "--out", "run", "--csv"});
  command_succeeds(line);
}

}  // namespace

bool folders(std::string_view input) {
  const Workplace folder;
  unpack(input, folder);
  const bool has_status = command_succeeds({"status", "run"});
  std::vector<std::string> report{"report", "--html", "page.html", "--markdown", "-", "run"};
  if (std::filesystem::exists("run/retry")) report.emplace_back("run/retry");
  const bool reported = command_succeeds(report);
  require(folder.read("page.html").find("<script") == std::string::npos, "text stays text");
  if (!has_status) return reported && !folder.read("run/bench.json").empty();
  if (std::filesystem::exists("run/submission.json")) return true;
  if (std::filesystem::exists("run/summary.json")) {
    command_succeeds(
        {"freecell", "solve", "--retry", "run", "--max-nodes", "41", "--threads", "1"});
    return command_succeeds({"merge", "run", "--out", "merged"}) && reported;
  }
  resume(folder.read("run/manifest.json"));
  return reported;
}

}  // namespace upcard::fuzz
