#include "formats/import/listing_forms.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace adjutant::importing {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

int depth_after(char letter, int depth) {
  if (letter == '(' || letter == '[') return depth + 1;
  return letter == ')' || letter == ']' ? std::max(depth - 1, 0) : depth;
}

// The first place outside brackets that passes the test.
template <class Test>
std::size_t find_outside(std::string_view text, Test test) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (depth == 0 && test(at)) return at;
    depth = depth_after(text[at], depth);
  }
  return nowhere;
}

std::string_view from(std::string_view text, std::size_t at) {
  text.remove_prefix(std::min(at, text.size()));
  if (text.starts_with(' ')) text.remove_prefix(1);
  return text;
}

bool opens_an_entry(std::string_view text) {
  return opening_count(text) || opening_setting(text) || opens_a_call(text);
}

// Where the next entry starts, if the list parts here.
std::size_t entry_after(std::string_view list, std::size_t at) {
  if (list[at] != ' ' && list[at] != ',' && list[at] != ';') return nowhere;
  const bool follows_a_digit = at > 0 && list[at - 1] >= '0' && list[at - 1] <= '9';
  for (const std::string_view joint : {", and ", "; and ", ", ", "; ", " and ", ",", ";"}) {
    if (!opens_with(list.substr(at), joint) || (joint == "," && follows_a_digit)) continue;
    if (opens_an_entry(list.substr(at + joint.size()))) return at + joint.size();
  }
  return nowhere;
}

bool opens_the_list(std::string_view line, std::size_t at) {
  if (!is_word_at(line, at, "with")) return false;
  const std::string_view after = from(line, at + 4);
  return after.empty() || after.front() == ':';
}

bool cut_last_word(std::string_view& text, std::string_view word) {
  if (text.size() < word.size() || !is_word_at(text, text.size() - word.size(), word)) return false;
  text = without_joints(text.substr(0, text.size() - word.size()));
  return true;
}

// With no colon, "a battalion, two tanks and a gun" may well be prose.
void part_stray(Heading& heading) {
  const std::string_view name = heading.name;
  const std::size_t end = find_outside(name, [&](std::size_t at) {
    if (name[at] != ',') return is_word_at(name, at, "with");
    const std::string_view rest = from(name, at + 1).substr(0, 200);
    return opening_count(rest) && !read_unit_name(rest).ends_as_a_unit;
  });
  heading.stray = without_joints(from(name, end));
  heading.name = without_joints(name.substr(0, end));
}

// "Shermans 2 Fireflies"
bool names_two_kinds(std::string_view name) {
  name = subject_of(name.substr(0, 200));
  for (std::size_t at = name.find(' '); at != nowhere; at = name.find(' ', at + 1)) {
    const auto count = opening_count(name.substr(at + 1));
    if (count && count->number <= 12 && !read_stand_name(name.substr(0, at)).kind.empty() &&
        !read_stand_name(count->rest).kind.empty()) {
      return true;
    }
  }
  return false;
}

bool sounds_like_a_unit(std::string_view name) {
  name = without_joints(subject_of(name));
  cut_last_word(name, "each");
  return read_unit_name(name).ends_as_a_unit;
}

// x3, or 3x
bool is_a_multiplier(std::string_view word) {
  if (word.size() < 2 || word.size() > 3) return false;
  return (word.front() == 'x' && whole_number(word.substr(1))) ||
         (word.back() == 'x' && whole_number(word.substr(0, word.size() - 1)));
}

bool has_late_count(std::string_view name) {
  const Words words = words_of(name);
  return std::ranges::any_of(words, is_a_multiplier) || name.find(" ×") != nowhere ||
         name.find("(×") != nowhere ||
         (words.size() > 2 && words[words.size() - 2] == "x" && whole_number(words.back()));
}

bool has_second_entry(std::string_view name) {
  return find_outside(name, [&](std::size_t at) {
           const auto joins = [&](std::string_view joint) {
             return opens_with(name.substr(at), joint) &&
                    opening_count(name.substr(at + joint.size()));
           };
           return joins(" + ") || joins(" & ") || joins(" plus ") || joins(" or ") || joins(": ") ||
                  joins(" / ") || (at > 0 && name[at - 1] == ')' && joins(" ")) || joins("s. ");
         }) != nowhere;
}

}  // namespace

std::optional<Heading> heading_of(std::string_view line) {
  if (opening_setting(line) || opens_a_call(line)) return std::nullopt;
  const std::size_t with = find_outside(line, [&](auto at) { return opens_the_list(line, at); });
  if (with == nowhere && !read_unit_name(line).ends_as_a_unit) return std::nullopt;

  const std::size_t end = find_outside(line, [&](std::size_t at) {
    return at == with || line[at] == ':' ||
           (line[at] == ',' && opening_setting(from(line, at + 1)));
  });
  Heading heading{
      .name = without_joints(line.substr(0, end)),
      .list = without_joints(from(line, end != nowhere && end == with ? end + 4 : end))};
  if (with == nowhere && (end == nowhere || line[end] == ',')) part_stray(heading);
  const bool has_each = cut_last_word(heading.name, "each") ||
                        (with != nowhere && with >= 5 && is_word_at(line, with - 5, "each"));
  heading.said = read_unit_name(heading.name);
  auto count = opening_count(heading.name);
  if (count && (!count->is_bare || has_each || heading.said.is_plural)) {
    heading.name = count->rest;
    heading.count = std::move(*count);
  }
  return heading;
}

std::optional<Setting> opening_setting(std::string_view text) {
  constexpr auto labels =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"troop quality", "training"},
                                                                    {"quality", "training"},
                                                                    {"training", "training"},
                                                                    {"morale", "morale"},
                                                                    {"nationality", "nation"},
                                                                    {"nation", "nation"},
                                                                    {"year", "year"}});
  for (const auto& [label, attribute] : labels) {
    if (!opens_with(text, label) || !from(text, label.size()).starts_with(':')) continue;
    return Setting{.attribute = attribute, .value = from(from(text, label.size()), 1)};
  }
  return std::nullopt;
}

bool opens_a_call(std::string_view text) {
  if (!opens_with(text, "any ")) return false;
  const Words words = words_of(text.substr(0, 40));
  return std::ranges::any_of(words, [](auto& word) { return word == "calls" || word == "call"; });
}

std::string_view chance_of_call(std::string_view text) {
  for (const std::string_view start : {"any cmd calls on ", "any cmd calls ", "any cmd. calls ",
                                       "any command calls on ", "any command calls "}) {
    if (opens_with(text, start)) return text.substr(start.size());
  }
  return "";
}

std::string_view take_entry(std::string_view& list) {
  if (opens_with(list, "and ") && opens_an_entry(list.substr(4))) list.remove_prefix(4);
  const std::size_t end = find_outside(list, [&](std::size_t at) {
    return entry_after(list, at) != nowhere ||
           (at > 0 && opens_the_list(list, at) && opening_setting(list.substr(0, at)));
  });
  std::string_view entry = without_joints(list.substr(0, end));
  const std::size_t next = end == nowhere ? nowhere : entry_after(list, end);
  if (next != nowhere) {
    list.remove_prefix(next);
  } else {
    list = without_joints(from(list, end == nowhere ? end : end + 4));
  }
  cut_last_word(entry, "and");
  cut_last_word(entry, "each");
  // A full stop, but not that of "U.S."
  if (entry.size() > 2 && entry.back() == '.' && entry[entry.size() - 3] != '.') {
    entry.remove_suffix(1);
  }
  return entry;
}

std::optional<std::string_view> take_brackets(std::string_view& text) {
  const std::size_t open = text.find_first_of("([");
  int depth = 0;
  for (std::size_t at = open; at < text.size(); ++at) {
    depth = depth_after(text[at], depth);
    if (depth > 0) continue;
    const std::string_view inside = text.substr(open + 1, at - open - 1);
    text.remove_prefix(at + 1);
    return inside;
  }
  return std::nullopt;
}

std::string_view run_together(std::string_view name) {
  std::string_view second;
  find_outside(name, [&](std::size_t at) {
    for (const std::string_view word : {"stand", "stands"}) {
      if (is_word_at(name, at, word) && opening_count(from(name, at + word.size()))) {
        second = from(name, at + word.size());
      }
    }
    return !second.empty();
  });
  return second;
}

std::string doubt_about(std::string_view name, Rank rank) {
  int depth = 0;
  for (const char letter : name) depth = depth_after(letter, depth);
  std::string_view advice;
  if (depth > 0) {
    advice = "Close its bracket";
  } else if (has_late_count(name)) {
    advice = "If it holds a count, put that first";
  } else if (rank == Rank::stand && sounds_like_a_unit(name)) {
    advice = "If it is a unit, give it a line of its own, with a colon before its stands";
  } else if (has_second_entry(name) || (rank == Rank::stand && names_two_kinds(name))) {
    advice = "If it is several, part them with commas";
  }
  if (advice.empty()) return "";
  return fmt::format("{} was read as the name of one {}. {}.", excerpt(name),
                     rank == Rank::stand ? "stand" : "unit", advice);
}

}  // namespace adjutant::importing
