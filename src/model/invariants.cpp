#include <map>

#include "model/battle.h"
#include "model/graph.h"
#include "model/ids.h"

namespace adjutant {
namespace {

bool may_command(NodeType above, NodeType below) {
  using enum NodeType;
  switch (below) {
    case side: return above == battle;
    case formation: return above == side || above == formation;
    case company: return above == formation;
    case stand: return above == formation || above == company;
    default: return false;
  }
}

}  // namespace

std::vector<std::string> Battle::broken_invariants() const {
  std::vector<std::string> broken;
  const auto require = [&](bool holds, Node node, std::string_view statement) {
    if (!holds) broken.push_back(fmt::format("{}: {}", node, statement));
  };

  std::map<Node, Node> sides;  // of everything that the chain of command reaches
  for (const Node side : root().children()) {
    for (const Node node : side.subtree()) sides.emplace_hint(sides.end(), node, side);
  }
  const auto side_of = [&](Node node) {
    const auto found = sides.find(node.is(NodeType::record) ? node.source(keeps) : node);
    return found == sides.end() ? Node() : found->second;
  };

  for (const Node node : nodes()) {
    require(find(node.id()) == node, node, "its id is unique, whatever the case");
    if (node == root()) continue;
    if (node.is(NodeType::record)) {
      require(node.sources(keeps).size() == 1, node, "a record has one keeper");
      continue;
    }
    require(is_id(node.id()), node, "its id can be typed");
    require(node.sources(commands).size() == 1, node, "it has one commander");
    require(sides.contains(node), node, "its chain of command ends at a side");
    require(node.parent() && may_command(node.parent().type(), node.type()), node,
            "stands are in companies or formations, companies in formations, formations in sides");
  }

  const Adjacency& adjacency = graph_->adjacency;
  for (const Edge edge : boost::make_iterator_range(edges(adjacency))) {
    if (adjacency[edge] == commands || adjacency[edge] == keeps) continue;
    const Node from = graph_->node(source(edge, adjacency));
    require(side_of(from) == side_of(graph_->node(target(edge, adjacency))), from,
            "no link joins it to the enemy");
  }
  return broken;
}

}  // namespace adjutant
