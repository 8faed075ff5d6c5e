// The faults of an OB that only CD Bob's rules can see.
#include <algorithm>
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
  forbid(!is_observer(stand) && !stand.targets(observes_for).empty(), "batteries",
         R"(Only an observer has batteries. Make it kind="fo" or kind="command-fo".)");
  forbid(stand.has(key::role) && !is_caller(stand), "role",
         "An artillery commander calls fire. Make him kind command, command-fo or fo.");
  forbid(regiment_of(stand) && !is_battery(stand), "regiment",
         "regiment belongs on a <battery>, or on a gun outside any. Move it there.");
  if (is_battery(stand)) return;
  for (const Node line : stand.targets(keeps)) {
    found.push_back(
        {line, "",
         "A <call> belongs directly in a <battery>, or in a gun outside any. Move it there."});
  }
}

// Finds the guns that somebody can call, looking at each set of guns once.
class CallableGuns {
 public:
  explicit CallableGuns(const Game& game) : game_(game) {}

  void add_caller(Node caller) {
    const bool is_ordinary = !caller.has(key::role) && caller.targets(observes_for).empty() &&
                             caller.sources(called_by).empty();
    if (is_ordinary &&
        !seen_callers_.emplace(formation_of(caller), kind_of(caller), caller.get(key::nation))
             .second) {
      return;
    }

    const bool first_observer =
        is_observer(caller) && observed_sides_.insert(side_of(caller)).second;
    for (const Option& line : line_options(game_, caller, first_observer)) {
      if (line.needs > 0) add(line);
    }
    Options guidelines = guideline_options(game_, caller);
    std::erase_if(guidelines, [this](const Option& option) { return !has_news(option); });
    if (guidelines.empty()) return;
    const Options lines = line_options(game_, caller);
    for (const Option& guideline : guidelines) {
      if (!is_overridden(game_.battle, guideline, lines)) add(guideline);
    }
  }

  [[nodiscard]] bool holds(Node gun) const { return guns_.contains(gun); }

 private:
  bool has_news(const Option& option) {
    return std::ranges::any_of(option.guns, [this](const Guns& some) {
      if (known_.contains(some)) return false;
      const bool all_known =
          std::ranges::all_of(some.list(game_.battle), [this](Node gun) { return holds(gun); });
      if (all_known) known_.insert(some);
      return !all_known;
    });
  }

  void add(const Option& option) {
    for (const Guns& some : option.guns) {
      if (!known_.insert(some).second) continue;
      for (const Node gun : some.list(game_.battle)) guns_.insert(gun);
    }
  }

  const Game& game_;
  std::set<std::tuple<Node, Kind, std::string_view>> seen_callers_;
  std::set<Node> observed_sides_;
  std::set<Guns> known_;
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
  CallableGuns callable(game);
  const Nodes stands = those(game.battle.nodes(), is_stand);
  for (const Node caller : those(stands, is_caller)) {
    callable.add_caller(caller);
    if (caller.has(key::role)) check_artillery_commander(game, caller, found);
    if (shares_the_hqs_morale(caller)) {
      found.push_back({caller, "batteries",
                       fmt::format("The observer {} is directly in {}, so would share its HQ's "
                                   "morale. Put him in a <company> of his own.",
                                   caller, caller.parent())});
    }
  }
  for (const Node gun : stands) {
    if (!is_gun(gun) || callable.holds(gun)) continue;
    found.push_back({gun, "",
                     fmt::format("Nobody can call the gun {}. Put it in a formation with a command "
                                 "stand, give it an observer, or add a <call> line.",
                                 gun)});
  }
  return found;
}

}  // namespace adjutant::cdbob
