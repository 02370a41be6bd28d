// Games of FreeCell as a dialogue in the terminal.
#pragma once

#include "play/console.h"
#include "play/freecell_dealer.h"
#include "play/game_files.h"

namespace upcard::app {

/// This game and any that follow it, until the person leaves.
void play_in_terminal(Console& console, GameFiles& files, play::FreecellSession session,
                      const Dealer& dealer);

}  // namespace upcard::app
