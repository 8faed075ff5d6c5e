#include "rules/form.h"

#include <algorithm>

#include "rules/tokens.h"
#include "text/unicode.h"

namespace adjutant {
namespace {

using Type = Question::Type;

std::string answer_to(const Question& question, const Battle& battle) {
  Words words;
  for (std::size_t i = 0; i < question.chosen.size(); ++i) {
    if (question.chosen[i]) words.push_back(question.choices[i].words);
  }
  const std::string typed(trimmed(question.typed));
  if (typed.empty()) return joined(words);
  const bool is_text =
      question.type == Type::text || (question.type == Type::target && !battle.find(typed));
  return is_text ? in_quotes(typed) : std::string(typed);
}

std::string capitalised(std::string_view word) {
  std::string text = folded(word);
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  }
  return text;
}

Question question_for(const Parameter& parameter, const HouseRules& house) {
  Question question;
  const Words words = words_in(parameter.words, parameter.table, house);
  if (!words.empty()) {
    question = choose("", parameter.repeats() ? Type::several : Type::one, choices_from(words),
                      Keys::digits);
  }
  if (words.empty()) question.type = Type::words;
  if (parameter.type == Parameter::Type::id) question.type = Type::ids;
  if (parameter.type == Parameter::Type::target) question.type = Type::target;
  if (parameter.type == Parameter::Type::text || parameter.type == Parameter::Type::value) {
    question.type = Type::text;
  }
  question.label = parameter.name() == "ID" ? "Who" : capitalised(parameter.name());
  question.keyword = parameter.keyword;
  question.required = parameter.is_required();
  question.repeats = parameter.repeats();
  return question;
}

Words values_for(const Attribute& attribute, const HouseRules& house) {
  constexpr int most_buttons = 12;
  if (attribute.type == Attribute::Type::yes_no) return {"yes", "no"};
  if (attribute.type == Attribute::Type::word) {
    return words_in(attribute.words, attribute.table, house);
  }
  Words numbers;
  if (attribute.type == Attribute::Type::number && attribute.high - attribute.low < most_buttons) {
    for (int number = attribute.low; number <= attribute.high; ++number) {
      numbers.push_back(std::to_string(number));
    }
  }
  return numbers;
}

}  // namespace

bool Question::is_answered() const {
  return std::ranges::count(chosen, true) > 0 || !trimmed(typed).empty();
}

void Question::toggle(std::size_t choice) {
  const bool was_chosen = chosen.at(choice);
  if (type == Type::one) chosen.assign(chosen.size(), false);
  chosen[choice] = !was_chosen;
}

bool Form::press(char key) {
  Question* taker = nullptr;
  for (Question& question : questions) {
    if (std::ranges::count(question.choices, key, &Choice::key) == 0) continue;
    taker = &question;
    if (question.type == Type::several || !question.is_answered()) break;
  }
  if (taker == nullptr) return false;
  taker->toggle(static_cast<std::size_t>(std::ranges::find(taker->choices, key, &Choice::key) -
                                         taker->choices.begin()));
  return true;
}

const Question* Form::lacking() const {
  const auto found = std::ranges::find_if(
      questions, [](const Question& one) { return one.required && !one.is_answered(); });
  return found == questions.end() ? nullptr : &*found;
}

std::string Form::command(const Battle& battle) const {
  Words parts{start};
  for (const Question& question : questions) {
    const std::string answer = answer_to(question, battle);
    if (answer.empty()) continue;
    if (!question.keyword.empty()) parts.push_back(question.keyword);
    parts.push_back(answer);
  }
  return joined(parts);
}

Question choose(std::string label, Question::Type type, std::vector<Choice> choices, Keys keys,
                std::string keyword) {
  std::string free =
      keys == Keys::digits ? "123456789abcdefghijklmnopqrstuvwxyz" : "abcdefghijklmnopqrstuvwxyz";
  for (Choice& choice : choices) {
    if (keys == Keys::none || free.empty()) break;
    const std::size_t initial =
        keys == Keys::initials ? folded(choice.label).find_first_of(free) : std::string::npos;
    choice.key = initial == std::string::npos ? free.front() : folded(choice.label)[initial];
    std::erase(free, choice.key);
  }
  const std::size_t count = choices.size();
  return {.label = std::move(label),
          .type = type,
          .keyword = std::move(keyword),
          .choices = std::move(choices),
          .required = type == Type::one,
          .chosen = std::vector<bool>(count)};
}

std::vector<Choice> choices_from(const Words& words) {
  std::vector<Choice> choices;
  for (const std::string& word : words) {
    choices.push_back(
        {.label = word, .words = word.find(' ') == std::string::npos ? word : in_quotes(word)});
  }
  return choices;
}

Question die_question(int sides) {
  Words faces;
  for (int face = 1; face <= sides; ++face) faces.push_back(std::to_string(face));
  Question question = choose("Table's die", Type::one, choices_from(faces), Keys::digits, "roll");
  if (sides == 10) question.choices.back().key = '0';
  question.required = false;
  return question;
}

Form form_for(const Declaration& declaration, const HouseRules& house, const Nodes& selection) {
  Form form{.title = capitalised(declaration.word) + ": " + std::string(declaration.summary),
            .start = std::string(declaration.word)};
  for (const Parameter& parameter : declaration.parameters) {
    Question& question = form.questions.emplace_back(question_for(parameter, house));
    const bool is_first_id = question.type == Type::ids &&
                             std::ranges::count(form.questions, Type::ids, &Question::type) == 1;
    if (is_first_id && !selection.empty()) {
      question.typed = parameter.repeats() ? joined(ids_of(selection)) : selection.front().id();
    }
  }
  if (declaration.rolls) {
    form.questions.push_back({.label = "Table's die", .type = Type::words, .keyword = "roll"});
  }
  form.at_once = form.questions.empty();
  return form;
}

Form set_form(const Attribute& attribute, const HouseRules& house, const Nodes& selection) {
  Form form{.title = fmt::format("Set the {} of {}", attribute.name, selection),
            .start = fmt::format("set {} {}", joined(ids_of(selection)), attribute.name)};
  const Words values = values_for(attribute, house);
  form.at_once = !values.empty();
  form.questions = {
      values.empty()
          ? Question{.label = capitalised(attribute.name), .type = Type::text, .required = true}
          : choose(capitalised(attribute.name), Type::one, choices_from(values), Keys::digits)};
  return form;
}

}  // namespace adjutant
