#include "engine/listing/doubts.h"

#include <algorithm>

#include <fmt/format.h>

namespace adjutant::listing {

std::size_t Doubts::ask(Entry& about, std::size_t at, std::string question, const Words& answers) {
  const auto [known, is_new] = numbers_.try_emplace(question, doubts_.size());
  if (is_new) {
    const auto given = answers_.find(question);
    Doubt& doubt = doubts_.emplace_back(Doubt{.question = std::move(question), .answers = answers});
    if (given != answers_.end() && given->second < doubt.answers.size()) {
      doubt.answered = given->second;
    } else {
      about.doubts.push_back(known->second);
    }
  }
  last_place_ = at;
  Doubt& doubt = doubts_[known->second];
  if (doubt.places.empty() || doubt.places.back() != at) doubt.places.push_back(at);
  // Another line may raise it with its answers in another order.
  if (!doubt.answered || answers == doubt.answers) return doubt.answered.value_or(0);
  const auto same = std::ranges::find(answers, doubt.answers[*doubt.answered]);
  return same == answers.end() ? 0 : same - answers.begin();
}

void Doubts::tell(Entry& about, std::size_t at, std::string guess) {
  ask(about, at, std::move(guess), {"that is right"});
}

std::string text_of(const Doubt& doubt) {
  constexpr std::size_t most_offered = 4;
  if (doubt.answers.size() < 2) return doubt.question;
  std::string text = fmt::format("{} Taken as: {}.", doubt.question, doubt.answers.front());
  if (doubt.answers.size() > most_offered) return text;
  return fmt::format("{} Or else: {}.", text, joined(std::span(doubt.answers).subspan(1), "; "));
}

}  // namespace adjutant::listing
