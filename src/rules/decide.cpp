#include "rules/decide.h"

#include <algorithm>
#include <numeric>

#include "rules/case.h"

namespace adjutant {
namespace {

// One way for the dice to fall. Counts through them all as an odometer does.
class Fall {
 public:
  Dice::Roller roller() {
    used_ = 0;
    return [this](Throw& die) {
      if (used_ == dice_.size()) dice_.push_back({.sides = die.sides, .value = 1});
      die.value = dice_[used_++].value;
    };
  }

  [[nodiscard]] int one_in() const {
    int ways = 1;
    for (const Throw& die : dice_) ways *= die.sides;
    return ways;
  }

  bool advance() {
    while (!dice_.empty() && dice_.back().value == dice_.back().sides) dice_.pop_back();
    if (!dice_.empty()) ++dice_.back().value;
    return !dice_.empty();
  }

 private:
  std::vector<Throw> dice_;
  std::size_t used_ = 0;
};

class Odds {
 public:
  void add(const std::string& outcome, int one_in) {
    const int of = std::lcm(of_, one_in);
    for (auto& [name, count] : counts_) count *= of / of_;
    of_ = of;
    auto tally = std::ranges::find(counts_, outcome, &Tally::first);
    if (tally == counts_.end()) tally = counts_.insert(tally, {outcome, 0});
    tally->second += of_ / one_in;
  }

  void write(Ruling& out) const {
    Words chances;
    Facts counts;
    for (const auto& [outcome, count] : counts_) {
      chances.push_back(
          fmt::format("{} {} in {} ({:.0f}%)", outcome, count, of_, 100.0 * count / of_));
      counts.push_back({.name = outcome, .fact = count});
    }
    out.tell(Tone::heading, "Odds: {}.", joined(chances, "; "));
    out.report("of", of_);
    out.report("odds", counts);
  }

 private:
  using Tally = std::pair<std::string, int>;
  std::vector<Tally> counts_;
  int of_ = 1;
};

void keep_what_is_common(Ruling& kept, const Ruling& other) {
  const auto differs =
      std::ranges::mismatch(kept.sentences, other.sentences, {}, &Sentence::text, &Sentence::text);
  kept.sentences.erase(differs.in1, kept.sentences.end());
  std::erase_if(kept.warnings, [&](const std::string& one) {
    return std::ranges::count(other.warnings, one) == 0;
  });
  std::erase_if(kept.facts,
                [&](const Field& one) { return std::ranges::count(other.facts, one) == 0; });
}

}  // namespace

Verdict decide(const Game& game, const Command& command, Dice::Roller roller) {
  try {
    Dice dice(command.dice, std::move(roller));
    Ruling ruling;
    ruling.forced = command.forced;
    command.declaration->rule(Case{game, command, dice}, ruling);
    ruling.dice = dice.finish();
    return ruling;
  } catch (Refusal& refusal) {
    refusal.can_force = refusal.can_force && command.declaration->effect == Effect::entry;
    return tl::unexpected(refusal);
  }
}

Verdict foresee(const Game& game, const Command& command) {
  Fall fall;
  Verdict common = decide(game, command, fall.roller());
  if (!common || fall.one_in() == 1) return common;

  Odds odds;
  odds.add(common->outcome, fall.one_in());
  while (fall.advance()) {
    Verdict next = decide(game, command, fall.roller());
    if (!next) return next;
    odds.add(next->outcome, fall.one_in());
    keep_what_is_common(*common, *next);
  }
  common->events.clear();
  common->dice.clear();
  odds.write(*common);
  return common;
}

}  // namespace adjutant
