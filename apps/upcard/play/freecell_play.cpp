// upcard freecell play: a game in the terminal, with the solver beside the player.
#include <nlohmann/json.hpp>

#include "commands.h"
#include "freecell/options.h"
#include "play/console.h"
#include "play/freecell_dealer.h"
#include "play/freecell_terminal.h"
#include "upcard/freecell/advice/hint.h"

namespace upcard::app {
namespace {

class FreecellPlay final : public Command {
 public:
  void declare(Syntax& syntax) override {
    syntax.summary = "Play a deal in the terminal, with hints and undo";
    syntax.details =
        "Without a deal or a board, it picks a random deal that can be won. Type a move as its "
        "source and destination, such as 83, 5a or 5h; 'help' lists the rest. Moves may come from "
        "a pipe.";
    syntax.examples = {"upcard freecell play", "upcard freecell play 617 --save game.json",
                       "upcard freecell play --resume game.json"};
    start_.declare_one(syntax);
    syntax.flag("--no-autoplay", "Send no card home unless told to", no_autoplay_);
    files_.declare(syntax);
    console_.declare(syntax);
    search_.declare(syntax);
  }

  Exit run() override {
    const Dealer dealer{start_, search_.watched()};
    play::FreecellSession session = first_game(dealer);
    files_.begin(saved_json(session));
    play_in_terminal(console_, files_, std::move(session), dealer);
    return Exit::done;
  }

 private:
  play::FreecellSession first_game(const Dealer& dealer) const {
    const freecell::RuleChoice& rules = start_.reading.rules;
    const bool chosen = !start_.deals.empty() || start_.board;
    if (auto saved = files_.resumed<play::FreecellSession>("gin")) {
      if (chosen || rules.variant || rules.cells || rules.columns || no_autoplay_) {
        throw InputError({"a saved game has its own deal and rules", "--resume"});
      }
      return std::move(*saved);
    }
    if (start_.board == "-") {
      throw InputError(
          {"stdin is for the moves; name a file, or type 'paste' in a game", "--board"});
    }
    const freecell::Autoplay autoplay{!no_autoplay_};
    return chosen ? game_from(start_.one(), autoplay)
                  : dealer.winnable(make_rules(rules).value(), autoplay);
  }

  DealOptions start_;
  bool no_autoplay_ = false;
  SearchOptions search_{.max_nodes = freecell::default_hint_nodes};
  GameFiles files_;
  Console console_;
};

}  // namespace

std::unique_ptr<Command> freecell_play() { return std::make_unique<FreecellPlay>(); }

}  // namespace upcard::app
