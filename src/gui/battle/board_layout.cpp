#include "gui/battle/board_layout.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/display/appearance.h"
#include "engine/ruling/scenario.h"
#include "text/unicode.h"

namespace adjutant::gui {
namespace {

constexpr double margin = 6;
constexpr double narrowest_card = 335;
constexpr double stand_width = 16;
constexpr double line_height = 18;
constexpr double label_height = 10;
constexpr double labelled_from = 1.5;  // at this scale there is room for each stand's own id

struct Hand {
  std::string title;
  std::string player;
  Nodes stands;  // in the order of the tree
  Nodes units;
};

// With no player, a stand goes on the card of a top formation, or of one just under a lone top one.
Node card_unit_for(Node stand) {
  const Nodes above = those(chain_above(stand), is_formation);
  if (above.empty()) return side_of(stand);
  const bool has_lone_top = above.size() > 1 && side_of(stand).children().size() == 1;
  return above[above.size() - (has_lone_top ? 2 : 1)];
}

void deal(Node unit, std::vector<Hand>& hands, std::map<std::string, std::size_t>& places) {
  for (const Node node : in_outline_order(unit.children())) {
    if (!is_stand(node)) {
      deal(node, hands, places);
      continue;
    }
    const std::string player(node.get(key::player));
    const Node owner = player.empty() ? card_unit_for(node) : Node();
    const auto [place, is_new] =
        places.try_emplace(owner ? " " + owner.id() : folded(player), hands.size());
    if (is_new)
      hands.push_back({.title = owner ? std::string(name_of(owner)) : player, .player = player});
    Hand& hand = hands[place->second];
    hand.stands.push_back(node);
    Node largest = owner ? owner : node;
    while (!owner && is_unit(largest.parent()) && largest.parent().get(key::player) == player)
      largest = largest.parent();
    if (hand.units.empty() || hand.units.back() != largest) hand.units.push_back(largest);
  }
}

class Placer {
 public:
  Placer(const Game& game, const Measure& measure, double scale)
      : game_(game), measure_(measure), board_{.scale = scale} {}

  // It gives up as soon as the board is higher than it may be.
  BoardLayout place(const std::map<Node, std::vector<Hand>>& sides, double width,
                    double most_height) && {
    double top = margin;
    for (const auto& [side, hands] : sides) {
      const auto fitting =
          static_cast<std::size_t>((width - margin) / (narrowest_card * board_.scale));
      std::vector<double> feet(
          std::clamp<std::size_t>(fitting, 1, std::max<std::size_t>(hands.size(), 1)),
          top + board_.title_height());
      const double pitch = (width - margin) / static_cast<double>(feet.size());
      board_.items.push_back(
          {side,
           {margin, top, 1.2 * width_of(std::string(name_of(side))), board_.title_height() - 2},
           std::string(name_of(side))});
      for (const Hand& hand : hands) {
        const auto foot = std::ranges::min_element(feet);
        *foot = place_card(hand, {margin + pitch * static_cast<double>(foot - feet.begin()), *foot,
                                  pitch - margin}) +
                margin;
        if (*foot > most_height) return {.height = *foot};
      }
      top = std::ranges::max(feet);
      if (board_.height_of_first_side == 0) board_.height_of_first_side = top;
    }
    board_.height = top;
    return std::move(board_);
  }

 private:
  [[nodiscard]] bool is_labelled() const { return board_.scale >= labelled_from; }
  [[nodiscard]] double line() const {
    return line_height * board_.scale + (is_labelled() ? label_height : 0);
  }
  [[nodiscard]] double width_of(const std::string& label) const {
    return label.empty() ? 0 : (measure_(label) + 6) * board_.scale;
  }
  [[nodiscard]] double width_of(Node stand) const {
    return std::max(stand_width * board_.scale, is_labelled() ? measure_(short_id(stand)) + 4 : 0);
  }

  // A vacancy is marked in the label, so that it shows without colour.
  [[nodiscard]] std::string label_of(Node unit, const std::string& id) const {
    return id + (is_unit(unit) && !post_of(game_, unit).vacancy.empty() ? "!" : "");
  }

  double place_card(const Hand& hand, print::Box box) {
    std::map<Node, Nodes> by_unit;
    Nodes units;
    double gutter = 0;
    for (const Node stand : hand.stands) {
      if (by_unit[stand.parent()].empty()) {
        units.push_back(stand.parent());
        gutter = std::max(gutter,
                          width_of(label_of(formation_of(stand), shown_id(formation_of(stand)))));
      }
      by_unit[stand.parent()].push_back(stand);
    }
    // A formation's own companies join its HQ's row, wherever the OB lists them.
    std::map<Node, std::size_t> rows;
    for (const Node unit : units)
      rows.try_emplace(formation_of(by_unit[unit].front()), rows.size());
    std::ranges::stable_sort(units, {},
                             [&](Node unit) { return rows[formation_of(by_unit[unit].front())]; });
    left_ = box.x + margin + std::min(gutter, box.width / 3);
    right_ = box.x + box.width - 2;
    y_ = box.y + board_.title_height() + 3 - line();
    Node row;
    for (const Node unit : units) {
      if (const Node formation = formation_of(by_unit[unit].front());
          std::exchange(row, formation) != formation) {
        new_line();
        const print::Box label{box.x + 3, y_, left_ - box.x - 4, line_height * board_.scale - 1};
        if (!shown_id(row).empty()) board_.items.push_back({row, label, label_of(row, row.id())});
      }
      place_unit(unit, by_unit[unit]);
    }
    box.height = y_ + line() + 2 - box.y;
    board_.cards.push_back({box, hand.title, hand.player, as_set(hand.units),
                            static_cast<int>(std::ranges::count_if(hand.stands, is_live)),
                            static_cast<int>(hand.stands.size())});
    return box.y + box.height;
  }

  // A company is kept on one line if it can be.
  void place_unit(Node unit, Nodes stands) {
    const std::vector<Nodes> groups = is_stranger(unit) || stands.size() == 1
                                          ? std::vector<Nodes>()
                                          : game_.rules.presentation.groups_in(unit);
    const auto group_of = [&](Node stand) {
      const auto found =
          std::ranges::find_if(groups, [&](const Nodes& group) { return contains(group, stand); });
      return found == groups.end() ? 0 : found - groups.begin();
    };
    if (groups.size() > 1) std::ranges::stable_sort(stands, {}, group_of);
    const std::string label = is_company(unit) ? label_of(unit, short_id(unit)) : "";
    double width = width_of(label);
    for (const Node stand : stands) width += width_of(stand);
    if (x_ > left_ && x_ + width > right_) new_line();
    if (!label.empty()) put({.node = unit, .label = label}, width_of(label));
    Node last = stands.front();
    for (const Node stand : stands) {
      const bool is_apart = group_of(std::exchange(last, stand)) != group_of(stand);
      x_ += is_apart ? margin * board_.scale : 0;
      put({.node = stand,
           .label = is_labelled() ? short_id(stand) : "",
           .begins_a_group = is_apart},
          width_of(stand));
    }
    x_ += 4 * board_.scale;
  }

  void put(BoardLayout::Item item, double width) {
    if (x_ > left_ && x_ + width > right_) new_line();
    item.box = {x_, y_, width, is_stand(item.node) ? line() - 1 : line_height * board_.scale - 1};
    board_.items.push_back(std::move(item));
    x_ += width;
  }

  void new_line() {
    x_ = left_;
    y_ += line();
  }

  const Game& game_;
  const Measure& measure_;
  BoardLayout board_;
  double left_ = 0;
  double right_ = 0;
  double x_ = 0;
  double y_ = 0;
};

}  // namespace

BoardLayout lay_out_board(const Game& game, double width, double height, const Measure& measure) {
  std::map<Node, std::vector<Hand>> sides;
  for (const Node side : game.battle.root().children()) {
    std::map<std::string, std::size_t> places;
    deal(side, sides[side], places);
  }
  BoardLayout smallest = Placer(game, measure, 1).place(sides, width, HUGE_VAL);
  for (const double scale : {1.9, 1.5, 1.25, 1.1}) {
    if (smallest.height > height) break;
    BoardLayout board = Placer(game, measure, scale).place(sides, width, height);
    if (board.height <= height) return board;
  }
  return smallest;
}

}  // namespace adjutant::gui
