// What `freecell solve` and `freecell min-cells` do alike with their jobs.
#pragma once

#include <string>

#include "frame/batch.h"
#include "freecell/options.h"
#include "upcard/freecell_runs/jobs.h"

namespace upcard::app {

/// The deals of a batch: those named, or those that an earlier run left unknown.
struct BatchDeals : DealOptions {
  /// Adds those of declare_many, and --retry.
  void declare(Syntax& syntax);

  /// Throws InputError.
  freecell::DealSource source(const SearchOptions& search) const;

  std::optional<std::string> retry;
};

/// A line for each of a few deals, and none for each of many.
freecell::Detail detail_for(const freecell::DealSource& source);

/// Runs the job. Text for more than one deal ends with the summary and the time; whatever the
/// format, an unknown deal brings advice on the limit.
Exit run_deals(run::Job& job, const BatchDeals& deals, const BatchOptions& batch,
               const SearchOptions& search, freecell::Detail detail,
               std::string (*summary_text)(const Json&));

}  // namespace upcard::app
