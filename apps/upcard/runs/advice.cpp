#include "runs/advice.h"

#include "frame/output.h"
#include "upcard/freecell_runs/retry_advice.h"
#include "upcard/run/folder/stored_run.h"

namespace upcard::app {

void advise_on_retries(const std::string& folder, Exit code) {
  const auto manifest = run::readable_manifest(folder);
  if (!manifest) return;
  if (manifest->is_retry() && manifest->plan.items > 0) {
    note(freecell::whole_run_advice(folder, *manifest));
  }
  if (code != Exit::unknown) return;
  if (const auto advice = freecell::next_retry_advice(folder, *manifest)) note(*advice);
}

}  // namespace upcard::app
