// Trains the champion's networks, or those of a bot that exploits another, and examines them.
#include <fmt/format.h>
#include <oneapi/tbb/task_arena.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <span>

#include "training.h"
#include "upcard/core/number_reader.h"
#include "upcard/core/text.h"
#include "upcard/gin/bots/registry.h"
#include "upcard/gin/words.h"
#include "upcard/io/file.h"
#include "upcard/stats/interval.h"

namespace upcard::gin {
namespace {

constexpr std::string_view trainer_usage =
    R"(Usage: scripts/train-champion FILE [against=BOT] [games=N] [seed=N] [checkpoint=N] [exam=N]
                                   [threads=N]

Trains the champion from its version 2, on every core unless `threads` says otherwise, saving the
weights to FILE every `checkpoint` games. If FILE holds a run of fewer games, it goes on from there.
At the end it plays `exam` games on other cards against version 1, and prints what it won.

With `against`, it measures how far a built-in bot can be exploited: it starts from the present
champion, and is trained and examined against that bot alone.

Examples: scripts/train-champion my.weights games=100000
          scripts/train-champion rival.weights against=lurker games=100000
)";

TrainingPlan read_plan(std::span<char*> settings) {
  TrainingPlan plan;
  for (const std::string_view setting : settings) {
    const Assignment parts = split_assignment(setting).value_or(Assignment{});
    const auto number = [&] {
      const auto count = read_count(parts.value, 1, 1'000'000'000);
      if (!count) throw InputError({count.error().cause, parts.key});
      return static_cast<std::uint32_t>(*count);
    };
    if (parts.key == "games") {
      plan.games = number();
    } else if (parts.key == "seed") {
      plan.seed = number();
    } else if (parts.key == "checkpoint") {
      plan.checkpoint_games = number();
    } else if (parts.key == "exam") {
      plan.exam_games = number();
    } else if (parts.key == "threads") {
      plan.threads = static_cast<int>(std::min(number(), 1024U));
    } else if (parts.key == "against") {
      built_in_bot(parts.value).value();
      plan.against = parts.value;
    } else {
      throw InputError({quote(setting) +
                        " is not against=BOT, games=N, seed=N, checkpoint=N, exam=N or threads=N"});
    }
  }
  return plan;
}

std::string bytes_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// Kept beside the weights, so that their count of games stays that of one kind of training.
std::string plan_text(const TrainingPlan& plan) {
  return fmt::format("seed={}{}{}\n", plan.seed,
                     plan.against.empty() ? "" : " against=", plan.against);
}

Model starting_model(const std::string& path, const TrainingPlan& plan) {
  Model fresh = first_model(plan);
  if (!std::filesystem::exists(path)) return fresh;
  if (!std::filesystem::is_regular_file(path)) throw InputError({"it is not a file", path});
  if (std::filesystem::file_size(path) > to_bytes(fresh).size()) {
    throw InputError({"it is too large to be champion weights", path});
  }
  const auto model = model_from_bytes(bytes_of(path));
  if (!model) throw InputError({model.error().cause, path});
  if (model->version != latest_champion || bytes_of(path + ".plan") != plan_text(plan)) {
    throw InputError({fmt::format("it is from other training; {}.plan does not say {}", path,
                                  trim(plan_text(plan))),
                      path});
  }
  fmt::print(stderr, "{} holds {} of training\n", path, counted(model->games, "game"));
  return *model;
}

void run_trainer(const std::string& path, const TrainingPlan& plan) {
  const Model start = starting_model(path, plan);
  io::replace_file(path + ".plan", plan_text(plan));
  io::replace_file(path, to_bytes(start));
  const auto began = std::chrono::steady_clock::now();
  Model last = start;
  train(start, plan, [&](const Model& model, const TrainingReport& report) {
    last = model;
    io::replace_file(path, to_bytes(model));
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
    const double rate = (model.games - start.games) / spent.count();
    fmt::print(
        stderr,
        "{} of {} games, {:.0f} min left; losses: belief {:.2f}, close {:.3f}, value {:.3f}; "
        "wins {:.1f}% against {}\n",
        with_commas(model.games), with_commas(plan.games), (plan.games - model.games) / rate / 60,
        report.belief_loss, report.close_loss, report.value_loss, 100 * report.win_rate,
        plan.against.empty() ? "other bots" : plan.against);
  });

  const std::string opponent = plan.against.empty() ? "champion:version=1" : plan.against;
  const stats::PairCounts pairs = examine(last, opponent, plan.exam_games);
  const stats::Interval interval = stats::win_rate_interval(pairs);
  fmt::print("After {} of training it wins {:.1f}% ({:.1f} to {:.1f}) of {} against {}\n",
             counted(last.games, "game"), 100 * pairs.win_rate(), 100 * interval.low,
             100 * interval.high, counted(2 * pairs.total(), "game"), opponent);
}

}  // namespace
}  // namespace upcard::gin

int main(int argc, char** argv) {
  namespace gin = upcard::gin;
  const std::span arguments(argv + 1, argv + argc);
  const std::string_view first = arguments.empty() ? "" : arguments.front();
  if (first.empty() || first.starts_with('-') || first.find('=') != std::string_view::npos) {
    std::fputs(gin::trainer_usage.data(), first == "--help" ? stdout : stderr);
    return first == "--help" ? 0 : 2;
  }
  try {
    const gin::TrainingPlan plan = gin::read_plan(arguments.subspan(1));
    tbb::task_arena arena(plan.threads > 0 ? plan.threads : tbb::task_arena::automatic);
    arena.execute([&] { gin::run_trainer(arguments.front(), plan); });
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "train-champion: %s\n", error.what());
    return dynamic_cast<const upcard::InputError*>(&error) != nullptr ? 2 : 1;
  }
}
