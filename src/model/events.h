// The five ways in which a battle changes. Nodes are named by id; the battle's own id is "".
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/values.h"

namespace adjutant {

// A record is something kept about a unit that is no part of its forces, such as a call line.
enum class NodeType { battle, side, formation, company, stand, record };

constexpr auto words_for(NodeType /*type*/) {
  return std::to_array<std::string_view>(
      {"battle", "side", "formation", "company", "stand", "record"});
}

// A kind of link. The model knows these two; a rule set declares its own.
struct Link {
  std::string_view name;
  bool operator==(const Link&) const = default;
};

inline constexpr Link commands{"commands"};  // from a unit to what is directly under it
inline constexpr Link keeps{"keeps"};        // from a node to its records

struct Created {
  std::string id;
  NodeType type = NodeType::stand;
  std::string parent;
  Values values;
  bool operator==(const Created&) const = default;
};

struct Linked {
  Link link;
  std::string from;
  std::string to;
  bool operator==(const Linked&) const = default;
};

struct Unlinked {
  Link link;
  std::string from;
  std::string to;
  bool operator==(const Unlinked&) const = default;
};

struct Set {
  std::string id;
  std::string_view key;
  Value value;
  bool operator==(const Set&) const = default;
};

struct Cleared {
  std::string id;
  std::string_view key;
  bool operator==(const Cleared&) const = default;
};

using Event = std::variant<Created, Linked, Unlinked, Set, Cleared>;
using Events = std::vector<Event>;

}  // namespace adjutant
