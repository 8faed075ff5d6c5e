#include "model/battle.h"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <tuple>

#include "model/graph.h"

namespace adjutant {
namespace {

Vertex vertex_of(const Graph& graph, const std::string& id) {
  const auto vertex = graph.ids.number_of(id);
  if (!vertex) throw std::invalid_argument("no such id: " + id);
  return *vertex;
}

std::optional<Edge> edge_between(const Adjacency& adjacency, Link link, Vertex from, Vertex to) {
  // Either end may have thousands of links, so search the one with fewer.
  if (out_degree(from, adjacency) < in_degree(to, adjacency)) {
    for (const Edge edge : boost::make_iterator_range(out_edges(from, adjacency))) {
      if (target(edge, adjacency) == to && adjacency[edge] == link) return edge;
    }
    return std::nullopt;
  }
  for (const Edge edge : boost::make_iterator_range(in_edges(to, adjacency))) {
    if (source(edge, adjacency) == from && adjacency[edge] == link) return edge;
  }
  return std::nullopt;
}

Values& values_to_change(Graph& graph, Vertex vertex) {
  std::shared_ptr<Values>& values = graph.nodes[vertex].values;
  if (values.use_count() > 1) values = std::make_shared<Values>(*values);
  return *values;
}

void forget_holder(Graph& graph, Vertex vertex, std::string_view key) {
  const auto holders = graph.holders.find(key);
  if (holders == graph.holders.end()) return;
  if (const Value* old = graph.nodes[vertex].values->find(key)) {
    holders->second.erase({*old, vertex});
  }
}

void note_holder(Graph& graph, Vertex vertex, std::string_view key, const Value& value) {
  const auto holders = graph.holders.find(key);
  if (holders != graph.holders.end()) holders->second.emplace(value, vertex);
}

Node add_node(Graph& graph, std::string_view id, NodeType type, Vertex parent, Values& values) {
  if (!graph.ids.add(id)) return {};
  const Vertex vertex = add_vertex(graph.adjacency);
  for (const auto& [key, value] : values) note_holder(graph, vertex, key, value);
  graph.nodes.push_back(
      {.id = std::string(id), .type = type, .values = std::make_shared<Values>(std::move(values))});
  add_edge(parent, vertex, type == NodeType::record ? keeps : commands, graph.adjacency);
  return graph.node(vertex);
}

void change(Graph& graph, Created& event) {
  if (!add_node(graph, event.id, event.type, vertex_of(graph, event.parent), event.values)) {
    throw std::invalid_argument("id used twice: " + event.id);
  }
}

void change(Graph& graph, const Linked& event) {
  const Vertex from = vertex_of(graph, event.from);
  const Vertex to = vertex_of(graph, event.to);
  // Searches of the chain rely on its being a tree at every moment.
  if (event.link == commands &&
      (graph.node(to).parent() || graph.node(from).is_within(graph.node(to)))) {
    throw std::invalid_argument(event.to + " cannot come under " + event.from);
  }
  if (!edge_between(graph.adjacency, event.link, from, to)) {
    add_edge(from, to, event.link, graph.adjacency);
  }
}

void change(Graph& graph, const Unlinked& event) {
  const auto edge = edge_between(graph.adjacency, event.link, vertex_of(graph, event.from),
                                 vertex_of(graph, event.to));
  if (!edge) throw std::invalid_argument("no link from " + event.from + " to " + event.to);
  remove_edge(*edge, graph.adjacency);
}

void change(Graph& graph, Set& event) {
  const Vertex vertex = vertex_of(graph, event.id);
  forget_holder(graph, vertex, event.key);
  note_holder(graph, vertex, event.key, event.value);
  values_to_change(graph, vertex).set(event.key, std::move(event.value));
}

void change(Graph& graph, const Cleared& event) {
  const Vertex vertex = vertex_of(graph, event.id);
  forget_holder(graph, vertex, event.key);
  values_to_change(graph, vertex).clear(event.key);
}

void each_event_for(const Graph& graph, const Nodes& nodes,
                    const std::function<void(Event)>& visit) {
  const Adjacency& adjacency = graph.adjacency;
  std::set<std::tuple<Vertex, Vertex, std::string_view>> links;
  Events moves;  // of nodes that are now under a unit younger than themselves
  for (const Node node : nodes) {
    Node parent = node.is(NodeType::record) ? node.source(keeps) : node.parent();
    if (parent > node) {
      moves.emplace_back(Unlinked{.link = commands, .to = node.id()});
      moves.emplace_back(Linked{.link = commands, .from = parent.id(), .to = node.id()});
      parent = node.root();
    }
    visit(Created{
        .id = node.id(), .type = node.type(), .parent = parent.id(), .values = node.values()});
    for (const Edge edge :
         boost::make_iterator_range(out_edges(Graph::vertex_of(node), adjacency))) {
      if (adjacency[edge] == commands || adjacency[edge] == keeps) continue;
      links.emplace(source(edge, adjacency), target(edge, adjacency), adjacency[edge].name);
    }
  }
  std::ranges::for_each(moves, visit);
  for (const auto& [from, to, name] : links) {
    visit(Linked{.link = {name}, .from = graph.nodes[from].id, .to = graph.nodes[to].id});
  }
}

}  // namespace

Battle::Battle() : graph_(std::make_unique<Graph>()) {
  graph_->ids.add("");
  graph_->nodes.push_back({.values = std::make_shared<Values>()});
  add_vertex(graph_->adjacency);
}

Battle::Battle(const Battle& other) : graph_(std::make_unique<Graph>(*other.graph_)) {}
Battle::Battle(Battle&& other) noexcept = default;
Battle& Battle::operator=(Battle&& other) noexcept = default;
Battle::~Battle() = default;

Battle& Battle::operator=(const Battle& other) {
  if (this != &other) graph_ = std::make_unique<Graph>(*other.graph_);
  return *this;
}

void Battle::apply(Event event) {
  std::visit([this](auto& particular) { change(*graph_, particular); }, event);
}

void Battle::apply(const Events& events) {
  for (const Event& event : events) apply(event);
}

Node Battle::create(std::string_view id, NodeType type, Node parent, Values& values) {
  return add_node(*graph_, id, type, Graph::vertex_of(parent), values);
}

void Battle::reserve(std::size_t nodes) {
  graph_->ids.reserve(nodes);
  graph_->nodes.reserve(nodes);
  graph_->adjacency.m_vertices.reserve(nodes);  // Boost has no function for this
}

Node Battle::root() const {
  return graph_->node(Graph::root);
}

Node Battle::find(std::string_view id) const {
  const auto vertex = graph_->ids.number_of(id);
  return vertex ? graph_->node(*vertex) : Node();
}

Nodes Battle::nodes() const {
  Nodes all;
  all.reserve(num_vertices(graph_->adjacency));
  for (const Vertex vertex : boost::make_iterator_range(vertices(graph_->adjacency))) {
    all.push_back(graph_->node(vertex));
  }
  return all;
}

Nodes Battle::holders_of(std::string_view key, const std::optional<Value>& value) const {
  const auto [index, is_new] = graph_->holders.try_emplace(key);
  Graph::Holders& holders = index->second;
  if (is_new) {
    for (const Vertex vertex : boost::make_iterator_range(vertices(graph_->adjacency))) {
      if (const Value* held = graph_->nodes[vertex].values->find(key)) {
        holders.emplace(*held, vertex);
      }
    }
  }
  const auto first = value ? holders.lower_bound({*value, 0}) : holders.begin();
  const auto last =
      value ? holders.upper_bound({*value, std::numeric_limits<Vertex>::max()}) : holders.end();
  Nodes found;
  for (auto holder = first; holder != last; ++holder) found.push_back(graph_->node(holder->second));
  return as_set(std::move(found));
}

void Battle::each_event(const std::function<void(Event)>& visit) const {
  for (const auto& [key, value] : std::map(root().values().begin(), root().values().end())) {
    visit(Set{.key = key, .value = value});
  }
  Nodes all = nodes();
  all.erase(all.begin());
  each_event_for(*graph_, all, visit);
}

Events Battle::as_events() const {
  Events events;
  each_event([&](Event event) { events.push_back(std::move(event)); });
  return events;
}

Events Battle::events_for(const Nodes& nodes) const {
  Events events;
  events.reserve(nodes.size());
  each_event_for(*graph_, nodes, [&](Event event) { events.push_back(std::move(event)); });
  return events;
}

}  // namespace adjutant
