#include "model/components.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/connected_components.hpp>

namespace adjutant {

std::vector<Nodes> connected(const std::vector<Nodes>& parts,
                             const std::vector<std::pair<std::size_t, std::size_t>>& joins) {
  const boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> graph(
      joins.begin(), joins.end(), parts.size());
  std::vector<std::size_t> component(parts.size());
  std::vector<Nodes> merged(boost::connected_components(graph, component.data()));
  for (std::size_t part = 0; part < parts.size(); ++part) {
    append(merged[component[part]], parts[part]);
  }
  for (Nodes& nodes : merged) nodes = as_set(std::move(nodes));
  return merged;
}

}  // namespace adjutant
