#include "upcard/run/folder/status.h"

#include <algorithm>

#include "upcard/run/folder/pace.h"
#include "upcard/run/slurm/submission.h"

namespace upcard::run {
namespace {

Status status_of(const StoredRun& stored) {
  Status status{stored.manifest()};
  const bool running = stored.is_being_written();
  status.summary = stored.summary();
  status.state = status.summary ? State::finished : running ? State::running : State::stopped;
  // A finished shard is whole, which saves reading it. Only an unsharded run can end early.
  const bool whole = status.summary && status.manifest.shard.count > 1;
  status.items_done = whole ? status.manifest.span().size() : stored.items_held();
  if (const auto pace =
          status.state == State::running ? Pace::find(stored.folder()) : std::nullopt) {
    status.seconds_left = pace->seconds_left(status.items_done, status.manifest.span().size());
  }
  return status;
}

Status status_of(const Submission& submission) {
  Status status{.manifest = submission.run, .shards = std::vector<State>(submission.shards)};
  for (std::uint32_t index = 0; index < submission.shards; ++index) {
    const std::filesystem::path folder = submission.shard_folder(index);
    if (!std::filesystem::exists(folder / manifest_name)) continue;
    const Status part = status_of(StoredRun(folder));
    status.shards[index] = part.state;
    status.items_done += part.items_done;
  }
  for (const State state : {State::stopped, State::running}) {
    if (std::ranges::count(status.shards, state) > 0) status.state = state;
  }
  return status;
}

}  // namespace

std::string_view to_string(State state) {
  switch (state) {
    case State::waiting: return "waiting";
    case State::running: return "running";
    case State::stopped: return "stopped";
    case State::finished: break;
  }
  return "finished";
}

Status read_status(const std::filesystem::path& folder) {
  const auto submission = Submission::find(folder);
  if (submission && !std::filesystem::exists(folder / manifest_name)) return status_of(*submission);
  return status_of(StoredRun(folder));
}

}  // namespace upcard::run
