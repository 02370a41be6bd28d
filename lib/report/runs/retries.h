// Counts the verdicts of `freecell solve --retry` in the run that left those deals unknown.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "upcard/report/runs/run_report.h"

namespace upcard::report {

/// The folder that the run's --retry named, as it was typed.
std::optional<std::filesystem::path> retried_folder(const run::Manifest& manifest);
inline bool is_retry(const run::Manifest& manifest) { return retried_folder(manifest).has_value(); }

/// Moves each retry into the `retries` of its run. One whose run is not among these stays, with a
/// warning. Throws InputError.
void fold_retries(std::vector<Run>& runs);

}  // namespace upcard::report
