// The faults of an OB that only CD Bob's rules can see.
#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "rules/cdbob/fire_options.h"
#include "rules/cdbob/orbat.h"

namespace adjutant::cdbob {
namespace {

using Findings = std::vector<Finding>;

void check_formation(Node formation, Findings& found) {
  const Node above = formation_of(formation);
  if (above && above.has(key::level) && formation.get(key::level) > above.get(key::level)) {
    found.push_back(
        {formation, "level",
         fmt::format("A {} cannot be inside a {}. Lower its level, or move it out of {}.",
                     word_for(formation.get(key::level)), word_for(above.get(key::level)), above)});
  }
  if (formation.has(key::support) && !is_artillery(formation)) {
    found.push_back(
        {formation, "support",
         "Only artillery is in general support. Add arm=\"artillery\", or mark the batteries."});
  }
}

void check_stand(Node stand, Findings& found) {
  const auto forbid = [&](bool is_wrong, std::string_view attribute, std::string_view text) {
    if (is_wrong) found.push_back({stand, attribute, std::string(text)});
  };
  forbid(stand.get(key::attached) && !is_formation(stand.parent()), "attached",
         "Only a stand directly in a formation is attached. Move it there, or leave attached out.");
  if (!stand.has(key::kind)) return;  // which has its own message
  forbid(!stand.targets(observes_for).empty() && !is_observer(stand), "batteries",
         R"(Only an observer has batteries. Make it kind="fo" or kind="command-fo".)");
  forbid(stand.has(key::role) && !is_caller(stand), "role",
         "An artillery commander calls fire. Make him kind command, command-fo or fo.");
  forbid(regiment_of(stand) && !is_battery(stand), "regiment",
         "regiment belongs on a <battery>, or on a gun outside any. Move it there.");
  for (const Node line : stand.targets(keeps)) {
    if (is_battery(stand)) return;
    found.push_back(
        {line, "",
         "A <call> belongs directly in a <battery>, or in a gun outside any. Move it there."});
  }
}

// Finds the guns that somebody can call, looking at each set of guns once.
class CallableGuns {
 public:
  CallableGuns(const Game& game, const Nodes& guns, Nodes any_fo_lines)
      : game_(game), any_fo_lines_(std::move(any_fo_lines)) {
    for (const Node gun : those(guns, is_live)) {
      batteries_[formation_of(gun)].push_back(battery_of(gun));
    }
    for (auto& [formation, batteries] : batteries_) batteries = as_set(std::move(batteries));
  }

  void add_caller(Node caller) {
    const bool is_ordinary = !caller.has(key::role) && caller.targets(observes_for).empty() &&
                             caller.sources(called_by).empty();
    if (is_ordinary &&
        !seen_callers_.emplace(formation_of(caller), kind_of(caller), caller.get(key::nation))
             .second) {
      return;
    }

    const bool observes = is_observer(caller);
    if (observes && observed_sides_.insert(side_of(caller)).second) add_any_fo(side_of(caller));
    const Caller described = describe(caller);
    const Options lines = line_options(game_, described, false);
    for (const Option& line : lines) {
      if (line.needs > 0) add(line);
    }
    for (const Option& guideline : guideline_options(game_, described)) {
      if (!has_news(guideline) || (observes && any_fo_overrides(guideline))) continue;
      if (!is_overridden(game_.battle, guideline, lines)) add(guideline);
    }
  }

  [[nodiscard]] bool holds(Node gun) const { return guns_.contains(gun); }

 private:
  Caller describe(Node stand) {
    const Row*& row = rows_[{side_of(stand), stand.get(key::nation)}];
    if (row == nullptr) row = &calling_row(game_, stand);
    return {.stand = stand,
            .row = *row,
            .batteries = batteries_[formation_of(stand)],
            .wants_reasons = false};
  }

  // These lines are the same for every observer of a side, so they are read once.
  void add_any_fo(Node side) {
    const Nodes lines = those(any_fo_lines_, [&](Node line) { return side_of(line) == side; });
    for (const Option& line : whole_battery_options(game_.battle, lines)) {
      if (line.needs > 0) add(line);
      if (line.adds) continue;
      for (const Node gun : line.list(game_.battle)) under_any_fo_.insert(gun);
    }
  }

  bool any_fo_overrides(const Option& guideline) {
    return std::ranges::any_of(guideline.guns, [this](const Guns& some) {
      const auto [known, is_new] = meets_any_fo_.try_emplace(some);
      if (is_new) {
        known->second = std::ranges::any_of(
            some.list(game_.battle), [this](Node gun) { return under_any_fo_.contains(gun); });
      }
      return known->second;
    });
  }

  // Its guns up to the last that nobody can call yet.
  const Nodes& rest_of(const Guns& some) {
    const auto [known, is_new] = rests_.try_emplace(some);
    Nodes& rest = known->second;
    if (is_new) rest = some.list(game_.battle);
    while (!rest.empty() && holds(rest.back())) rest.pop_back();
    return rest;
  }

  bool has_news(const Option& option) {
    return std::ranges::any_of(option.guns,
                               [this](const Guns& some) { return !rest_of(some).empty(); });
  }

  void add(const Option& option) {
    for (const Guns& some : option.guns) {
      for (const Node gun : rest_of(some)) guns_.insert(gun);
    }
  }

  const Game& game_;
  Nodes any_fo_lines_;
  std::set<std::tuple<Node, Kind, std::string_view>> seen_callers_;
  std::map<std::pair<Node, std::string_view>, const Row*> rows_;  // by side and nation
  std::map<Node, Nodes> batteries_;                               // by formation
  std::set<Node> observed_sides_;
  std::set<Node> under_any_fo_;  // the guns of those lines, unless they only add
  std::map<Guns, bool> meets_any_fo_;
  std::map<Guns, Nodes> rests_;
  std::set<Node> guns_;
};

void check_artillery_commander(const Game& game, Node caller, Findings& found) {
  const Row* row = artillery_commander_row(game, caller);
  if (row == nullptr) {
    found.push_back(
        {caller, "role",
         fmt::format("The role gives {} nothing: no rule has an artillery commander for {} in {}. "
                     "Give him a <call> line.",
                     caller, caller.get(key::nation), game.battle.root().get(key::year))});
  } else if (!artillery_command_of(caller, *row)) {
    found.push_back({caller, "role",
                     fmt::format("The artillery commander {} has no {} above him, other than "
                                 "artillery. Put him in one.",
                                 caller, word_for(row->get(key::level)))});
  }
}

// A formation's own commander may observe: he has no other company to be in.
bool shares_the_hqs_morale(Node observer) {
  const Node unit = observer.parent();
  return is_formation(unit) && !is_artillery(unit) && !observer.targets(observes_for).empty() &&
         commander_of(unit) != observer;
}

}  // namespace

Findings find_errors(const Game& game) {
  Findings found;
  for (const Node node : game.battle.nodes()) {
    if (is_formation(node)) check_formation(node, found);
    if (is_stand(node)) check_stand(node, found);
  }
  return found;
}

Findings find_warnings(const Game& game) {
  Findings found;
  Nodes callers;
  Nodes guns;
  Nodes any_fo_lines;
  for (const Node node : game.battle.nodes()) {
    if (is_caller(node)) callers.push_back(node);
    if (is_gun(node)) guns.push_back(node);
    if (node.is(NodeType::record) && node.has(key::any_fo)) any_fo_lines.push_back(node);
  }
  CallableGuns callable(game, guns, std::move(any_fo_lines));
  for (const Node caller : callers) {
    callable.add_caller(caller);
    if (caller.has(key::role)) check_artillery_commander(game, caller, found);
    if (shares_the_hqs_morale(caller)) {
      found.push_back({caller, "batteries",
                       fmt::format("The observer {} is directly in {}, so would share its HQ's "
                                   "morale. Put him in a <company> of his own.",
                                   caller, caller.parent())});
    }
  }
  for (const Node gun : guns) {
    if (callable.holds(gun)) continue;
    found.push_back({gun, "",
                     fmt::format("Nobody can call the gun {}. Put it in a formation with a command "
                                 "stand, give it an observer, or add a <call> line.",
                                 gun)});
  }
  return found;
}

}  // namespace adjutant::cdbob
