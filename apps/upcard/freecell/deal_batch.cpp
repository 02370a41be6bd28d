#include "freecell/deal_batch.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "frame/progress.h"
#include "upcard/core/shell.h"
#include "upcard/core/text.h"
#include "upcard/freecell_runs/retry.h"
#include "upcard/freecell_runs/summary_text.h"

namespace upcard::app {
namespace {

bool is_solve(const run::Job& job) { return job.plan().kind == "freecell.solve"; }

/// A run folder keeps its limit, so a higher one needs another folder.
std::string retry_advice(const run::Job& job, std::string folder, std::uint64_t max_nodes) {
  folder.erase(folder.find_last_not_of('/') + 1);
  return fmt::format(
      "a folder keeps its --max-nodes; to go further with its unknown deals:\n"
      "  upcard freecell {} --retry {} --max-nodes {} --out {}",
      is_solve(job) ? "solve" : "min-cells", shell_word(folder), max_nodes,
      shell_word(folder + "-again"));
}

bool can_be_retried(const run::Job& job) { return job.settings().contains("numbering"); }

/// For advice, which a missing or damaged folder must not turn into a failure.
std::optional<run::Manifest> readable_manifest(const std::string& folder) {
  try {
    return run::StoredRun(folder).manifest();
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

/// The folder would refuse it too, but could not say what to do instead.
void refuse_raised_limit(const run::Job& job, const std::string& folder, std::uint64_t max_nodes) {
  auto stored = readable_manifest(folder);
  if (!stored || stored->plan.kind != job.plan().kind || !can_be_retried(job)) return;
  const Json earlier = std::exchange(stored->settings["max_nodes"], max_nodes);
  if (!earlier.is_number_unsigned() || earlier >= max_nodes || stored->settings != job.settings()) {
    return;
  }
  throw InputError({fmt::format("holds another run: its limit is {}, and {}",
                                counted(earlier, "node"), retry_advice(job, folder, max_nodes)),
                    folder});
}

/// The folders from the first run to this one, as far back as they can still be read.
std::vector<std::string> retry_chain(const std::string& last) {
  std::vector<std::string> chain;
  for (std::string folder = last; std::ranges::count(chain, folder) == 0;) {
    const auto manifest = readable_manifest(folder);
    if (!manifest) break;
    chain.insert(chain.begin(), folder);
    folder = manifest->retried_folder().value_or(folder);
  }
  return chain;
}

void explain_a_retry(const run::Job& job, const BatchOptions& batch) {
  if (job.plan().items == 0) return;
  std::string text = "these figures are of the retried deals only";
  if (batch.out && is_solve(job) && !batch.notable_only && !batch.shard) {
    text += fmt::format("; for the whole run:\n  upcard report {} --html report.html",
                        shell_command(retry_chain(*batch.out)));
  }
  note(text);
}

}  // namespace

void BatchDeals::declare(Syntax& syntax) {
  declare_many(syntax);
  syntax.option("--retry", "DIR", "The unknown deals of this run folder, under its rules", retry);
  for (const char* other :
       {"DEALS", "--deals-from", "--board", "--variant", "--cells", "--columns", "--numbering"}) {
    syntax.exclusive.push_back({"--retry", other});
  }
}

freecell::DealSource BatchDeals::source(const SearchOptions& search) const {
  if (!retry) return DealOptions::source();
  const run::StoredRun stored(*retry);
  freecell::Leftovers left = freecell::unknown_deals(stored);
  if (left.source.size() == 0) {
    note(*retry + " has no unknown deals");
  } else if (search.max_nodes <= left.max_nodes) {
    throw InputError({fmt::format("a retry needs more than the {} that {} had",
                                  with_commas(left.max_nodes), *retry),
                      "--max-nodes"});
  }
  if (!stored.is_finished()) note(*retry + " is unfinished, so it may yet have more");
  return std::move(left.source);
}

freecell::Detail detail_for(const freecell::DealSource& source) {
  constexpr std::uint64_t most_listed = 25;
  return source.size() <= most_listed ? freecell::Detail::verdict : freecell::Detail::nothing;
}

Exit run_deals(run::Job& job, const BatchDeals& deals, const BatchOptions& batch,
               const SearchOptions& search, freecell::Detail detail,
               std::string (*summary_text)(const Json&)) {
  if (batch.out) refuse_raised_limit(job, *batch.out, search.max_nodes);
  const std::string advice = freecell::raise_limit_advice(search.max_nodes);
  const Exit code = run_batch(job, batch, [&](const Timing& timing) -> std::string {
    if (job.plan().items == 1) return job.tally().has_unknown() ? advice + '\n' : "";
    if (timing.records == 0) return summary_text(job.tally().summary());
    return fmt::format(
        "{}{}{:<12}{} on {}, {} a second\n", detail == freecell::Detail::verdict ? "\n" : "",
        summary_text(job.tally().summary()), "Time", duration_text(timing.seconds),
        counted(timing.threads, "thread"), counted(std::llround(timing.per_second()), "deal"));
  });
  if (code == Exit::unknown && !batch.is_text()) note("some deals are unknown. " + advice);
  if (deals.retry && (code == Exit::done || code == Exit::unknown)) explain_a_retry(job, batch);
  if (code == Exit::unknown && batch.out && can_be_retried(job) &&
      search.max_nodes < freecell::highest_max_nodes) {
    note(retry_advice(job, *batch.out, freecell::raised_limit(search.max_nodes)));
  }
  return code;
}

}  // namespace upcard::app
