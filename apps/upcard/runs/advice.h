// The notes that follow a run or a merge, on what to do next with its folder.
#pragma once

#include <string>

#include "frame/command.h"

namespace upcard::app {

/// For a finished folder: how to count it in its run if it is a retry, and how to retry it if
/// `code` says that deals are unknown.
void advise_on_retries(const std::string& folder, Exit code);

}  // namespace upcard::app
