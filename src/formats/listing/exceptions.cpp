#include "formats/listing/exceptions.h"

#include <algorithm>

#include "formats/listing/gleaning.h"

namespace adjutant::listing {
namespace {

// Its letters and figures, so that "T34s" finds a "cmd T-34".
std::string run_together(Phrase words) {
  std::string all;
  for (const Token& token : words) {
    if (!token.is(Token::Type::mark)) all += token.word;
  }
  return all;
}

bool is_called(const Entry& stand, Phrase name, const Vocabulary& vocabulary) {
  skip(name, "the|all|their|its");
  if (name.empty()) return false;
  if (is_just(name, "gunners|artillery|arty|guns")) {
    return stand.parent->rank == Rank::battery ||
           (vocabulary.takes_clauses(stand) && !has(tokens_of(stand.get("kind")), "mortar"));
  }
  std::string wanted = run_together(name);
  if (wanted.size() > 2 && wanted.ends_with('s')) wanted.pop_back();
  const StandName said = vocabulary.read_stand(name, {});
  return run_together(tokens_of(stand.name)).find(wanted) != nowhere ||
         (!said.is_model && !said.kind.empty() && said.kind != vocabulary.usual_kind() &&
          (said.kind == stand.get("kind") || said.kind == stand.get("mount")));
}

}  // namespace

std::optional<Exception> take_exception(Tokens& line, const Glossary& glossary) {
  const std::size_t start = find(line, "except|apart from");
  if (start == nowhere || start == 0) return std::nullopt;
  const Phrase words = Phrase(line).subspan(start);
  Phrase rest = words;
  take(rest, "except for|except|apart from");
  const std::size_t verb = find(rest, "who|which|that|are|is|,|at|:");
  if (verb == nowhere || verb == 0 || opens(rest, "as|where|when|morale|training|quality"))
    return std::nullopt;
  Exception exception{.words = {words.begin(), words.end()},
                      .names = {rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(verb)},
                      .values = values_within(rest.subspan(verb), glossary)};
  std::erase_if(exception.values, [](const Statement& one) {
    return one.attribute != "morale" && one.attribute != "training";
  });
  if (exception.values.empty()) return std::nullopt;
  line.resize(line[start - 1].word == "," && start > 1 ? start - 1 : start);
  return exception;
}

void settle(const Exception& exception, Entry& whole, TypedForces& forces) {
  constexpr std::size_t most_named = 6;
  const std::vector<Phrase> names = split_at(exception.names, "and|&|/");
  Entries stands = all_in(whole);
  std::erase_if(stands, [&](const Entry* one) {
    return one->rank != Rank::stand || std::ranges::none_of(names, [&](Phrase name) {
             return is_called(*one, name, forces.vocabulary());
           });
  });
  if (stands.empty())
    return forces.note(whole, exception.words, true, "It names no stand that is listed.");
  Words sorts;
  for (const Entry* stand : stands) {
    if (sorts.size() < most_named && std::ranges::count(sorts, stand->name) == 0)
      sorts.push_back(stand->name);
  }
  const std::size_t at = exception.words[0].at;
  forces.keep(whole, text_of(exception.words), at);
  const std::string question =
      fmt::format("{} was read as: {} for {}. Is that right?", excerpt_of(exception.words),
                  in_words(exception.values), joined(sorts, ", "));
  if (forces.doubts().ask(whole, at, question, {"yes", "no, it is only a comment"}) == 1) return;
  for (Entry* stand : stands) {
    for (const Statement& one : exception.values) stand->set(one.attribute, one.value);
  }
}

}  // namespace adjutant::listing
