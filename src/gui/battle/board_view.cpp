#include "gui/battle/board_view.h"

#include <algorithm>

#include <wx/dcbuffer.h>

#include "engine/display/appearance.h"
#include "engine/display/paperwork.h"
#include "gui/battle/unit_menu.h"
#include "gui/common/controls.h"
#include "gui/common/theme.h"

namespace adjutant::gui {
namespace {

constexpr int scroll_step = 12;
constexpr int overhang = 12;  // how far a frame or a split's mark may reach from its item

// How far the eye must go from one to the other in a direction. Nothing, if it lies another way.
std::optional<double> distance_towards(const print::Box& from, const print::Box& to, int sign) {
  const double down = (to.y - from.y) * sign;
  return down < 1 ? std::nullopt : std::optional(3 * down + std::abs(to.x - from.x));
}

}  // namespace

BoardView::BoardView(wxWindow* parent, Desk& desk)
    : wxScrolledCanvas(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                       wxVSCROLL | wxWANTS_CHARS, "board"),
      desk_(desk),
      painter_(*this) {
  give_name(*this, "board");
  keep_own_style(*this);
  SetBackgroundStyle(wxBG_STYLE_PAINT);
  SetScrollRate(0, FromDIP(scroll_step));
  DisableKeyboardScrolling();
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { on_paint(); });
  const auto start_afresh = [this](wxEvent& event) {
    forget();
    event.Skip();
  };
  Bind(wxEVT_SIZE, start_afresh);
  Bind(wxEVT_SYS_COLOUR_CHANGED, start_afresh);
  Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) { on_key(event); });
  Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) { on_press(event); });
  Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { on_motion(event); });
  Bind(wxEVT_LEFT_UP, [this](wxMouseEvent&) { on_release(); });
  Bind(wxEVT_CONTEXT_MENU, [this](wxContextMenuEvent& event) {
    const bool by_mouse = event.GetPosition() != wxDefaultPosition;
    show_unit_menu(*this, desk_,
                   by_mouse ? nodes_at(ScreenToClient(event.GetPosition())) : Nodes());
  });
  desk_.changed.connect([this] {
    set_tip(*this, "");  // which may name what the viewer must not see
    if (!IsShownOnScreen()) return forget();
    board_.reset();
    refresh_what_differs();
  });
  desk_.selected.connect([this] {
    if (IsShownOnScreen()) return show_selection();
    looks_.reset();
  });
}

void BoardView::forget() {
  board_.reset();
  looks_.reset();
  Refresh();
}

BoardLooks BoardView::looks_in_view() {
  const int top = ToDIP(CalcUnscrolledPosition({0, 0}).y);
  return looks_of(desk_, board(), top - overhang, top + ToDIP(GetClientSize().y) + overhang);
}

void BoardView::refresh_what_differs() {
  BoardLooks looks = looks_in_view();
  const auto stale =
      looks_ && scrolled_to_ == GetViewStart() ? differences(*looks_, looks) : std::nullopt;
  looks_ = std::move(looks);
  scrolled_to_ = GetViewStart();
  if (!stale) return Refresh();
  for (const print::Box& box : *stale) {
    const wxRect rect = painter_.rect_of(box).Inflate(FromDIP(overhang));
    RefreshRect({CalcScrolledPosition(rect.GetPosition()), rect.GetSize()});
  }
}

// The scroll bar's room is always left, or its coming and going would change the layout.
const BoardLayout& BoardView::board() {
  if (board_) return *board_;
  const wxSize room =
      ToDIP(GetSize() - wxSize(wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this), 0));
  const BoardLayout& made =
      board_.emplace(lay_out_board(desk_.game(), room.x, room.y, [this](const std::string& label) {
        return painter_.width_of(label);
      }));
  const int height = FromDIP(static_cast<int>(made.height));
  if (height != GetVirtualSize().y) CallAfter([this] { fit_the_scroll_bar(); });
  return made;
}

void BoardView::fit_the_scroll_bar() {
  SetVirtualSize(0, FromDIP(static_cast<int>(board().height)));
}

const BoardLayout::Item* BoardView::item_of(Node node) {
  if (!node) return nullptr;
  const auto& items = board().items;
  auto found = std::ranges::find(items, node, &BoardLayout::Item::node);
  if (found == items.end()) {
    found =
        std::ranges::find_if(items, [&](const auto& item) { return item.node.is_within(node); });
  }
  return found == items.end() ? nullptr : &*found;
}

wxRect BoardView::rect_of(Node node) {
  const BoardLayout::Item* item = item_of(node);
  if (item == nullptr) return {};
  const wxRect rect = painter_.rect_of(item->box);
  return {CalcScrolledPosition(rect.GetPosition()), rect.GetSize()};
}

Nodes BoardView::nodes_at(wxPoint point) {
  point = CalcUnscrolledPosition(point);
  for (const BoardLayout::Item& item : board().items) {
    if (painter_.rect_of(item.box).Contains(point)) return {item.node};
  }
  for (const BoardLayout::Card& card : board().cards) {
    if (painter_.rect_of({card.box.x, card.box.y, card.box.width, board().title_height()})
            .Contains(point))
      return card.units;
  }
  return {};
}

void BoardView::show_selection() {
  const wxRect current = rect_of(desk_.current());
  if (!current.IsEmpty() && (current.y < 0 || current.GetBottom() > GetClientSize().y)) {
    fit_the_scroll_bar();
    Scroll(0, std::max(0, CalcUnscrolledPosition(current.GetPosition()).y - GetClientSize().y / 3) /
                  FromDIP(scroll_step));
  }
  refresh_what_differs();
}

void BoardView::on_paint() {
  wxAutoBufferedPaintDC dc(this);
  dc.SetBackground(wxBrush(blend(paper_colour(), colour_of(Tone::plain), 0.045)));
  dc.Clear();
  DoPrepareDC(dc);
  if (std::exchange(scrolled_to_, GetViewStart()) != GetViewStart() || !looks_)
    looks_ = looks_in_view();
  painter_.draw(dc, *looks_, [this](wxRect rect) {
    return IsExposed(wxRect(CalcScrolledPosition(rect.GetPosition()), rect.GetSize())
                         .Inflate(FromDIP(overhang)));
  });
}

void BoardView::on_key(wxKeyEvent& event) {
  const int key = event.GetKeyCode();
  if (key == WXK_TAB) return static_cast<void>(HandleAsNavigationKey(event));
  if (key == WXK_PAGEUP || key == WXK_PAGEDOWN) {
    const int page = GetClientSize().y * 9 / 10 / FromDIP(scroll_step);
    return Scroll(0, std::max(0, GetViewStart().y + (key == WXK_PAGEUP ? -page : page)));
  }
  const auto& items = board().items;
  if (items.empty() || key < WXK_LEFT || key > WXK_DOWN) return event.Skip();
  const BoardLayout::Item* from = item_of(desk_.current());
  const int sign = key == WXK_LEFT || key == WXK_UP ? -1 : 1;
  const BoardLayout::Item* to = from == nullptr ? items.data() : from;
  if (from != nullptr && (key == WXK_LEFT || key == WXK_RIGHT)) {
    to = &items[std::clamp<std::ptrdiff_t>(from - items.data() + sign, 0, std::ssize(items) - 1)];
  } else if (from != nullptr) {
    const auto distance = [&](const BoardLayout::Item& one) {
      return distance_towards(from->box, one.box, sign).value_or(1e9);
    };
    if (const auto nearest = std::ranges::min_element(items, {}, distance);
        distance(*nearest) < 1e9)
      to = &*nearest;
  }
  Nodes selection = event.ShiftDown() ? desk_.selection() : Nodes();
  selection.push_back(to->node);
  desk_.select(selection);
}

void BoardView::on_press(const wxMouseEvent& event) {
  SetFocus();
  const Nodes nodes = nodes_at(event.GetPosition());
  if (nodes.size() == 1 && desk_.wants_id(nodes.front())) return;
  Nodes selection = desk_.selection();
  if (event.CmdDown() || event.ShiftDown()) {
    for (const Node node : nodes) {
      if (std::erase(selection, node) == 0) selection.push_back(node);
    }
    return desk_.select(selection);
  }
  // A press on what is selected may begin a drag of it all, so it narrows the selection only on
  // release.
  if (nodes.size() == 1) drag_ = Drag{.start = event.GetPosition(), .pressed = nodes.front().id()};
  if (nodes.size() != 1 || !contains(selection, nodes.front())) desk_.select(nodes);
}

void BoardView::on_motion(const wxMouseEvent& event) {
  const Nodes nodes = nodes_at(event.GetPosition());
  const Node node = nodes.size() == 1 ? nodes.front() : Node();
  if (!event.LeftIsDown()) drag_.reset();
  if (!drag_) {
    const wxString tip =
        node ? wx(trimmed(fmt::format("{}\n{}", name_first(node),
                                      text_under(state_column, desk_.game(), node))))
             : "";
    if (tip != GetToolTipText()) SetToolTip(tip);
    return;
  }
  const wxPoint moved = event.GetPosition() - drag_->start;
  if (!drag_->command && std::abs(moved.x) + std::abs(moved.y) < FromDIP(12)) return;
  const std::string command =
      node ? desk_.presentation().command_for_drop(desk_.selection(), node) : "";
  if (std::exchange(drag_->command, command) == command) return;
  command.empty() ? desk_.hinted("Let go here, and nothing happens.") : desk_.preview(command);
}

// Symbols are small and hands slip, so a drop is confirmed.
void BoardView::on_release() {
  const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
  if (!drag) return;
  if (drag->command && !drag->command->empty()) return desk_.ask({.start = *drag->command});
  const Node pressed = desk_.game().battle.find(drag->pressed);
  if (!drag->command && pressed && desk_.selection().size() > 1) desk_.select({pressed});
}

}  // namespace adjutant::gui
