#include "gui/battle/board_looks.h"

#include <set>

#include "engine/display/appearance.h"
#include "engine/ruling/scenario.h"
#include "session/sides/trust.h"

namespace adjutant::gui {
namespace {

BoardLooks::Card look_of(const Session& session, const BoardLayout::Card& card,
                         double title_height) {
  const Node side = side_of(card.units.front());
  BoardLooks::Card look{.box = card.box,
                        .title_box = {card.box.x, card.box.y, card.box.width, title_height},
                        .side = print::colour_of_side(side),
                        .title = card.title};
  if (is_stranger(side)) return look;
  look.has_finished = is_ready(session.game().battle, session.history(), {side.id(), card.player});
  look.strength =
      fmt::format("{}{}/{}", look.has_finished ? "✓ ready   " : "", card.live, card.stands);
  return look;
}

BoardLooks::Item look_of(const Game& game, const BoardLayout::Item& item, bool is_due) {
  const Node node = item.node;
  BoardLooks::Item look{.box = item.box,
                        .label = item.label,
                        .is_a_side = is_side(node),
                        .is_due = is_due,
                        .begins_a_group = item.begins_a_group};
  if (!is_stand(node)) {
    if (is_company(node) && !is_due) look.tone = Tone::faint;
    if (!look.is_a_side && item.label.ends_with('!')) look.tone = Tone::bad;
    return look;
  }
  look.symbol = symbol_of(game, node);
  look.side = print::colour_of_side(node);
  look.tone = is_live(node) ? tone_of(game, node) : Tone::faint;
  look.is_eliminated = is_eliminated(node);
  look.has_acted = is_live(node) && !is_stranger(node) && game.rules.presentation.has_acted(node);
  return look;
}

}  // namespace

BoardLooks looks_of(const Desk& desk, const BoardLayout& board, double top, double bottom) {
  const auto is_in_view = [&](const print::Box& box) {
    return box.y < bottom && box.y + box.height > top;
  };
  std::set<Node> due;
  for (const TodoItem& item : desk.todo()) due.insert(item.subject);
  const Nodes selection = desk.selection();
  const Game game = desk.game();

  BoardLooks looks{.scale = board.scale};
  for (const BoardLayout::Card& card : board.cards) {
    if (is_in_view(card.box))
      looks.cards.push_back(look_of(desk.session(), card, board.title_height()));
  }
  for (const BoardLayout::Item& item : board.items) {
    if (!is_in_view(item.box)) continue;
    looks.items.push_back(look_of(game, item, due.contains(item.node)));
    looks.items.back().is_selected = contains(selection, item.node);
  }
  return looks;
}

std::optional<std::vector<print::Box>> differences(const BoardLooks& before,
                                                   const BoardLooks& after) {
  if (before.scale != after.scale ||
      !std::ranges::equal(before.cards, after.cards, {}, &BoardLooks::Card::box,
                          &BoardLooks::Card::box) ||
      before.items.size() != after.items.size())
    return std::nullopt;
  std::vector<print::Box> boxes;
  for (std::size_t i = 0; i < after.cards.size(); ++i) {
    if (before.cards[i] == after.cards[i]) continue;
    const bool is_recoloured = before.cards[i].side != after.cards[i].side;
    boxes.push_back(is_recoloured ? after.cards[i].box : after.cards[i].title_box);
  }
  for (std::size_t i = 0; i < after.items.size(); ++i) {
    if (before.items[i] != after.items[i])
      boxes.insert(boxes.end(), {before.items[i].box, after.items[i].box});
  }
  return boxes;
}

}  // namespace adjutant::gui
