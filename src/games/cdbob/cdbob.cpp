#include "games/cdbob/cdbob.h"

#include "engine/commands/common.h"
#include "engine/ruling/scenario.h"
#include "games/cdbob/display/presentation.h"
#include "games/cdbob/display/todo.h"
#include "games/cdbob/display/views.h"
#include "games/cdbob/orbat/listing/call_wording.h"
#include "games/cdbob/orbat/orbat.h"
#include "games/cdbob/terms/commands.h"
#include "games/cdbob/terms/guns.h"
#include "games/cdbob/vocabulary.h"

namespace adjutant::cdbob {
namespace {

void follow_set(const Game& /*game*/, Node stand, std::string_view attribute, Ruling& out) {
  if (attribute == key::rounds.name && !is_battery(stand)) {
    refuse("bad-value", "Only a battery or a lone gun counts rounds, and {} is neither. Name one.",
           stand);
  }
  if (attribute == key::state.name) settle_failed_check(stand, out);
  if (attribute == observes_for.name && !is_observer(stand)) {
    refuse("bad-value",
           "Only an observer has batteries, and {} is none. Name an fo or command-fo stand.",
           stand);
  }
}

// Everyone is steady again, and each battery has the rounds that it began with.
Events refit(const Battle& battle) {
  Events events;
  for (const Node node : battle.having(key::state))
    events.emplace_back(Cleared{node.id(), key::state.name});
  for (const Node battery : those(battle.having(key::at_first), is_battery)) {
    events.emplace_back(Set{battery.id(), key::rounds.name, battery.get(key::at_first)});
  }
  return events;
}

}  // namespace

const RuleSet& rule_set() {
  static const Schema schema = make_schema();
  static const Presentation presentation = make_presentation();
  static const RuleSet rules{
      .name = "cdbob",
      .title = "CD Bob",
      .schema = schema,
      .commands = with_common_commands(
          {take_command(),    order_command(),  orders_command(), rally_command(),
           gap_command(),     split_command(),  join_command(),   groups_command(),
           strike_command(),  morale_command(), result_command(), calls_command(),
           call_command(),    harass_command(), lose_command(),   regroup_command(),
           promote_command(), place_command(),  fire_command(),   cover_command(),
           sight_command()},
          schema),
      .implied_by = find_implied,
      .errors_in = find_errors,
      .warnings_about = find_warnings,
      .add_words = add_words,
      .record_in_words = call_line_in_words,
      .on_next = announce_lapses,
      .on_set = follow_set,
      .on_assign = follow_assign,
      .on_add = link_addition,
      .on_done = dismiss,
      .refit = refit,
      .secrecy = {.umpires_keys = {key::harassed_turn.name, key::fired_on.name},
                  .restate = restate_chits},
      .todo = find_todo,
      .columns = make_columns(),
      .tone_of = tone_for,
      .post_of = post_in,
      .facts_about = facts_for,
      .describe = add_details,
      .presentation = presentation};
  return rules;
}

}  // namespace adjutant::cdbob
