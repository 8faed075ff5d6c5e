// What a newcomer meets: live menus, plain words, things that fit, and his place kept.
#include <doctest/doctest.h>
#include <wx/tglbtn.h>

#include "gui/common/controls.h"
#include "support/busy_turn.h"
#include "widgets/held_window.h"

namespace adjutant::test {
namespace {

void select(const HeldWindow& window, const char* id) {
  window.desk().select({window.desk().game().battle.find(id)});
}

void show_tab(const HeldWindow& window, std::size_t tab) {
  window.battle().views().SetSelection(tab);
  HeldWindow::settle(300);
}

wxString said_by(const HeldWindow& window, const char* name) {
  return gui::description_of(*window.frame().FindWindow(name));
}

}  // namespace

TEST_CASE("a menu's item is greyed while it would do nothing") {
  const HeldWindow window(normandy());
  const auto is_enabled = [&](const char* menu, const char* item) {
    wxMenuBar& bar = *window.frame().GetMenuBar();
    bar.UpdateMenus();
    return bar.IsEnabled(bar.FindMenuItem(menu, item));
  };
  CHECK_FALSE(is_enabled("View", "Zoom In"));
  CHECK_FALSE(is_enabled("Battle", "Lose  (Del)"));
  select(window, "L1.A.2");
  show_tab(window, 2);
  CHECK(is_enabled("View", "Zoom In"));
  CHECK(is_enabled("Battle", "Lose  (Del)"));
}

TEST_CASE("each viewer finds the selection and the views as he left them") {
  const HeldWindow window(normandy(), {1100, 560});
  gui::Desk& desk = window.desk();
  auto& guns = dynamic_cast<gui::Page&>(*window.battle().views().GetPage(3));
  gui::BoardView& board = window.battle().board();
  show_tab(window, 3);
  guns.Scroll(0, 40);
  show_tab(window, 0);
  select(window, "L1.A.2");
  board.Scroll(0, 70);
  const wxPoint place = board.GetViewStart();

  desk.turn_to({.side = "allies"});
  CHECK(desk.selection().empty());
  CHECK(board.GetViewStart().y == 0);
  select(window, "L2.B");
  show_tab(window, 3);
  show_tab(window, 0);
  desk.turn_to({});
  HeldWindow::settle(100);
  CHECK(ids_of(desk.selection()) == Words{"L1.A.2"});
  CHECK(board.GetViewStart().y == place.y);
  show_tab(window, 3);
  CHECK(guns.GetViewStart().y == 40);

  show_tab(window, 1);
  gui::TreePanel& tree = window.battle().tree_panel();
  tree.bring_into_view({"W1"});
  HeldWindow::settle(600);
  const Words rows = tree.ends_in_view();
  desk.turn_to({.side = "allies"});
  HeldWindow::settle(300);
  CHECK(ids_of(desk.selection()) == Words{"L2.B"});
  desk.turn_to({});
  HeldWindow::settle(600);
  const auto row_of = [&](const std::string& id) {
    return tree.tree().GetItemRect(tree.model().item_of(id));
  };
  CHECK_FALSE(row_of(rows.back()).IsEmpty());
}

TEST_CASE("the inspector, the verdict and the lists give their plain words to a screen reader") {
  const HeldWindow window(normandy());
  CHECK(said_by(window, "inspector").Contains("has not arrived yet"));
  select(window, "R1.FO");
  CHECK(said_by(window, "inspector").Contains("forward observer,"));
  REQUIRE(window.desk().run("order L1.A full-advance except L1.A.4"));
  select(window, "L1.A");
  CHECK(said_by(window, "inspector").Contains("only some have an order"));
  REQUIRE(window.desk().run("lose L1.A.2"));
  CHECK(said_by(window, "answer").Contains("LOST"));
  window.battle().todo().focus();
  CHECK(said_by(window, "todo").StartsWith("1 of 1: A Company"));
  window.battle().log().focus();
  CHECK(said_by(window, "log").Contains("lose L1.A.2"));
  CHECK_FALSE(said_by(window, "log").Contains('<'));
}

TEST_CASE("the guns of a fire call are a list of one width") {
  const HeldWindow window(normandy());
  for (const char key : std::string_view("R1FO C")) window.press(key);
  HeldWindow::settle();
  std::vector<int> widths;
  for (const wxWindow* one : window.widgets()) {
    if (one->GetName().StartsWith("Guns: ")) widths.push_back(one->GetSize().x);
  }
  REQUIRE(widths.size() > 3);
  CHECK(std::ranges::min(widths) == std::ranges::max(widths));
}

TEST_CASE("the top bar keeps its buttons at any width, and a title only if it can be read") {
  const HeldWindow window(normandy());
  const wxWindow& bar = *window.frame().FindWindow("top bar");
  const wxWindow& title = *bar.FindWindow("title");
  for (const int width : {900, 1000, 1100, 1366}) {
    INFO(width);
    window.frame().SetSize(width, 700);
    HeldWindow::settle(300);
    CHECK((!title.IsShown() || title.GetSize().x >= 140));
    for (const wxWindow* part : bar.GetChildren())
      CHECK((!part->IsShown() || part->GetRect().GetRight() < width));
  }
  CHECK(title.IsShown());
}

TEST_CASE("a company commander can be promoted to the post of a dead HQ") {
  const HeldWindow window(normandy());
  REQUIRE(window.desk().run("lose L1.1"));
  for (const char key : std::string_view("L1A1 P1")) window.press(key);
  window.press(WXK_RETURN);
  CHECK(window.desk().log().back()->command == "promote L1.A.1 to L1");
}

TEST_CASE("the hint about a typed id goes when something else is selected") {
  const HeldWindow window(normandy());
  for (const char key : std::string_view("L1A")) window.press(key);
  REQUIRE(said_by(window, "answer").Contains("is selected"));
  window.desk().select({});
  CHECK(said_by(window, "answer").empty());
}

TEST_CASE("a change of theme leaves a form open") {
  const HeldWindow window(normandy());
  for (const char key : std::string_view("L1A M9")) window.press(key);
  wxSysColourChangedEvent change;
  window.battle().ProcessWindowEvent(change);
  window.press(WXK_RETURN);
  CHECK(window.desk().log().size() == 1);
}

TEST_CASE("at its narrowest, the inspector still shows which guns are used") {
  const HeldWindow window(normandy(), {900, 560});
  REQUIRE(window.desk().run("call L1.B FD1 roll 1"));
  select(window, "L1.A");
  HeldWindow::settle();
  const wxWindow& page = *window.frame().FindWindow("inspector");
  CHECK(said_by(window, "inspector").Contains("50%, used"));
  CHECK(page.GetVirtualSize().x <= page.GetClientSize().x);
}

}  // namespace adjutant::test
