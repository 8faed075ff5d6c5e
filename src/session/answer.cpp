#include "session/answer.h"

#include <map>

#include "session/json.h"

namespace adjutant {
namespace {

using Lists = std::map<std::string, const Fact::List*>;

// The object as text, with each of the lists in place of the member of its name.
std::string line_with_lists(const Json& object, const Lists& lists) {
  std::string text;
  for (const auto& [name, value] : object.get_ref<const Json::object_t&>()) {
    text += text.empty() ? '{' : ',';
    text += one_line(name) + ':';
    if (const auto list = lists.find(name); list != lists.end()) {
      text += '[';
      for (const Fact& item : *list->second) append_item(text, json_of(item));
      text += ']';
    } else {
      text += one_line(value);
    }
  }
  text += '}';
  return text;
}

}  // namespace

Answer answer_from(Ruling ruling) {
  return {.sentences = std::move(ruling.sentences),
          .warnings = std::move(ruling.warnings),
          .facts = std::move(ruling.facts)};
}

Answer answer_from(const Refusal& refusal) {
  return {.ok = false,
          .code = refusal.code,
          .can_force = refusal.can_force,
          .sentences = {{.text = refusal.text, .rule = refusal.rule}}};
}

std::string to_json(const Answer& answer) {
  Json json{{"ok", answer.ok}};
  if (!answer.ok) json["code"] = answer.code;
  if (answer.entry != 0) json["entry"] = answer.entry;
  if (answer.preview) json["preview"] = true;
  json["text"] = answer.text();
  if (!answer.ok) json["can_force"] = answer.can_force;
  Lists lists;
  for (const Field& field : answer.facts) {
    const auto* list = std::get_if<Fact::List>(&field.fact.content());
    json[field.name] = list == nullptr ? json_of(field.fact) : Json();
    lists.erase(field.name);  // the last fact of a name stands
    if (list != nullptr) lists.emplace(field.name, list);
  }
  json["warnings"] = answer.warnings;
  for (const Sentence& sentence : answer.sentences) {
    if (!sentence.rule) continue;
    json["reasons"].push_back({{"rule", sentence.rule->topic},
                               {"origin", word_for(sentence.rule->origin)},
                               {"text", sentence.text}});
  }
  return line_with_lists(json, lists);
}

}  // namespace adjutant
