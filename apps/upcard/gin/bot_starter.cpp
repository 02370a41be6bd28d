// upcard gin bot starter: prints a Python bot to start from.
#include <string_view>

#include "commands.h"
#include "frame/output.h"

namespace upcard::embedded {
std::string_view starter_bot();
}

namespace upcard::app {
namespace {

class GinBotStarter final : public Command {
 public:
  void declare(Syntax& syntax) override {
    syntax.summary = "Print a Python bot to start from";
    syntax.details =
        "Save it, and change its function choose. 'upcard gin bot check' then tests it, and "
        "'upcard "
        "gin match' says whether it beats another bot.";
    syntax.examples = {"upcard gin bot starter > mybot.py"};
  }

  Exit run() override {
    print(embedded::starter_bot());
    return Exit::done;
  }
};

}  // namespace

std::unique_ptr<Command> gin_bot_starter() { return std::make_unique<GinBotStarter>(); }

}  // namespace upcard::app
