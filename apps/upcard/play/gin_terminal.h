// A game of Gin Rummy as a dialogue in the terminal.
#pragma once

#include "play/console.h"
#include "play/game_files.h"

namespace upcard::app {

/// From the table as it stands to the review, or until the person leaves.
void play_in_terminal(Console& console, GameFiles& files, play::GinSession& session);

}  // namespace upcard::app
