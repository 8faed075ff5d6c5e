// Turning an OB that is written out in full into one that a person would want to edit.
#include <algorithm>
#include <map>
#include <unordered_map>

#include "formats/short_ids.h"
#include "formats/sketch.h"
#include "rules/forces.h"

namespace adjutant {
namespace {

bool takes(const Schema& schema, const Sketch& sketch, std::string_view name) {
  const Element* element = schema.element(sketch.element);
  const Attribute* attribute =
      element == nullptr ? nullptr : find_attribute(element->attributes, name);
  return attribute != nullptr && attribute->inherited;
}

// The value that most of its children have. Empty if one of them lacks any.
std::string usual_among_children(const Schema& schema, const Sketch& unit, std::string_view name) {
  std::map<std::string_view, int> counts;
  for (const Sketch& child : unit.children) {
    if (!takes(schema, child, name)) continue;
    if (!child.get(name).empty()) {
      ++counts[child.get(name)];
    } else if (child.element == "stand" || !child.children.empty()) {
      return "";
    }
  }
  // On a unit, these say that all of it is one player's, or comes on together.
  if (counts.size() > 1 && (name == key::player.name || name == key::arrives.name)) return "";
  return counts.empty() ? "" : std::string(std::ranges::max_element(counts, {}, [](auto one) {
                                             return one.second;
                                           })->first);
}

void move_up(const Schema& schema, Sketch& unit, std::string_view name) {
  for (Sketch& child : unit.children) move_up(schema, child, name);
  if (takes(schema, unit, name) && unit.get(name).empty()) {
    unit.set(name, usual_among_children(schema, unit, name));
  }
}

void drop_repeats(Sketch& sketch, std::string_view name, const std::string& inherited) {
  const std::string own(sketch.get(name));
  if (own == inherited) sketch.set(name, "");
  for (Sketch& child : sketch.children) drop_repeats(child, name, own.empty() ? inherited : own);
}

// Two with the same shape differ at most in their comments and their places in the source.
void write_shape(const Sketch& sketch, std::string_view ignored, std::string& shape) {
  shape += '<' + sketch.element;
  auto attributes = sketch.attributes;
  std::ranges::sort(attributes);
  for (const auto& [name, value] : attributes) {
    if (name != ignored) {
      fmt::format_to(std::back_inserter(shape), " {}={}:{}", name, value.size(), value);
    }
  }
  for (const Sketch& child : sketch.children) write_shape(child, "", shape);
  shape += '>';
}

int count_of(const Sketch& stand) {
  return whole_number(stand.get("count")).value_or(1);
}

void count_stands(Sketch& unit) {
  std::vector<Sketch> kept;
  std::string last_shape;
  for (Sketch& child : unit.children) {
    count_stands(child);
    std::string shape;
    if (child.element == "stand" && child.get("id").empty()) write_shape(child, "count", shape);
    if (!shape.empty() && shape == last_shape && child.comments.empty()) {
      kept.back().set("count", std::to_string(count_of(kept.back()) + count_of(child)));
    } else {
      if (child.get("count") == "1" && child.get("id").empty()) child.set("count", "");
      kept.push_back(std::move(child));
    }
    last_shape = std::move(shape);
  }
  unit.children = std::move(kept);
}

bool holds_comment_or_id(const Sketch& unit) {
  return std::ranges::any_of(unit.children, [](const Sketch& child) {
    return !child.comments.empty() || !child.last_comments.empty() || !child.get("id").empty() ||
           holds_comment_or_id(child);
  });
}

class Namer {
 public:
  Namer(Sketch& orbat, const Schema& schema) : schema_(schema) {
    reserve(orbat);
    name(orbat);
  }

 private:
  void reserve(const Sketch& sketch) {
    ids_.reserve(sketch.get("id"));
    for (const Sketch& child : sketch.children) reserve(child);
  }

  void name(Sketch& sketch) {
    const Element* element = schema_.element(sketch.element);
    if (element == nullptr || element->type > NodeType::company) return;
    if (element->type != NodeType::battle && sketch.get("id").empty()) {
      sketch.set("id", ids_.make(sketch.get("name"), sketch.element, sketch.get("level")));
    }
    if (element->type >= NodeType::formation) use_like(sketch);
    for (Sketch& child : sketch.children) name(child);
  }

  // One line is as short as a `like`, and plainer.
  void use_like(Sketch& unit) {
    if (unit.children.empty() || (unit.children.size() == 1 && unit.children[0].children.empty())) {
      return;
    }
    std::string shape = unit.element;
    for (const Sketch& child : unit.children) write_shape(child, "", shape);
    const auto [first, is_new] = originals_.try_emplace(std::move(shape), unit.get("id"));
    if (is_new || holds_comment_or_id(unit)) return;
    unit.set("like", first->second);
    unit.children.clear();
  }

  const Schema& schema_;
  ShortIds ids_;
  std::unordered_map<std::string, std::string> originals_;  // ids, by the shape of their contents
};

}  // namespace

void tidy(Sketch& orbat, const Schema& schema) {
  for (const Attribute& attribute : schema.element("stand")->attributes) {
    if (!attribute.inherited) continue;
    move_up(schema, orbat, attribute.name);
    drop_repeats(orbat, attribute.name, "");
  }
  count_stands(orbat);
  const Namer namer(orbat, schema);
}

}  // namespace adjutant
