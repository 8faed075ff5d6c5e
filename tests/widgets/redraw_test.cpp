// The board and the inspector draw again only what has changed, and a form uses the buttons of the
// last one.
#include <doctest/doctest.h>
#include <wx/tglbtn.h>

#include "gui/common/sectioned_page.h"
#include "support/busy_turn.h"
#include "widgets/held_window.h"

namespace adjutant::test {
namespace {

std::string pixels_of(wxWindow& window) {
  HeldWindow::settle(80);
  window.Update();
  const wxSize size = window.GetClientSize() - wxSize(30, 0);  // a scroll bar fades in and out
  wxBitmap picture(size);
  {
    wxClientDC screen(&window);
    wxMemoryDC(picture).Blit({0, 0}, size, &screen, {0, 0});
  }
  const wxImage image = picture.ConvertToImage();
  return {image.GetData(), image.GetData() + std::ptrdiff_t{3} * size.x * size.y};
}

// Each with its place, in the order in which Tab reaches them.
Words toggles_in(const HeldWindow& window) {
  HeldWindow::settle();
  Words toggles;
  for (wxWindow* one : window.widgets()) {
    const auto* toggle = dynamic_cast<wxToggleButton*>(one);
    if (toggle == nullptr || !toggle->IsShownOnScreen()) continue;
    const wxRect rect = toggle->GetRect();
    toggles.push_back(fmt::format("{} {} {} {} {} {}", gui::utf8(toggle->GetName()),
                                  toggle->GetValue(), rect.x, rect.y, rect.width, rect.height));
  }
  return toggles;
}

}  // namespace

TEST_CASE("after any change, the board looks as it would if it were drawn afresh") {
  const HeldWindow window(normandy(), {1100, 560});
  gui::Desk& desk = window.desk();
  gui::BoardView& board = window.battle().board();
  const auto select = [&](const char* id) { desk.select({desk.game().battle.find(id)}); };
  const std::vector<std::function<void()>> changes{
      [&] { select("L1.A.2"); },
      [&] { REQUIRE(desk.run("lose L1.A.3")); },
      [&] { REQUIRE(desk.run("lose L1.1")); },
      [&] { REQUIRE(desk.run("undo")); },
      [&] { board.Scroll(0, 3); },
      [&] { select("L2.B"); },
      [&] { REQUIRE(desk.run("lose L2.B.2")); },
      [&] { desk.turn_to({.side = desk.game().battle.root().children().back().id()}); }};
  std::string last = pixels_of(board);
  for (std::size_t i = 0; i < changes.size(); ++i) {
    INFO("change ", i);
    changes[i]();
    const std::string drawn = pixels_of(board);
    board.Refresh();
    CHECK((drawn == pixels_of(board)));
    CHECK((drawn != std::exchange(last, drawn)));
  }
}

TEST_CASE("a form is the same whatever forms came before it") {
  const HeldWindow window(normandy());
  const auto type = [&](std::string_view keys) {
    window.press(WXK_ESCAPE);
    for (const char key : keys) window.press(key);
  };
  type("L1A M");
  const Words first = toggles_in(window);
  REQUIRE(first.size() > 10);
  for (const std::string_view other : {"L1A M3", "L1 O", "L1A O"}) {
    type(other);
    REQUIRE(toggles_in(window) != first);
    type("L1A M");
    CHECK(toggles_in(window) == first);
  }
}

TEST_CASE("an open form is laid out again for a narrower window, and keeps its answers") {
  const HeldWindow window(normandy());
  for (const char key : std::string_view("L1A M3")) window.press(key);
  window.frame().SetSize(950, 700);
  HeldWindow::settle(600);
  Words chosen;
  for (wxWindow* one : window.widgets()) {
    const auto* toggle = dynamic_cast<wxToggleButton*>(one);
    if (toggle == nullptr || !toggle->IsShownOnScreen()) continue;
    CHECK(toggle->GetRect().GetRight() < toggle->GetParent()->GetSize().x);
    if (toggle->GetValue()) chosen.push_back(gui::utf8(toggle->GetLabel()));
  }
  CHECK(chosen == Words{"3"});
}

TEST_CASE("a link in the inspector is followed, even one that must be scrolled to") {
  const HeldWindow window(normandy(), {1100, 560});
  auto& page = dynamic_cast<gui::SectionedPage&>(*window.frame().FindWindow("inspector"));
  const auto place_of = [&](std::string_view target) -> std::optional<wxPoint> {
    for (int y = 0; y < page.GetClientSize().y; y += 3) {
      for (int x = 0; x < page.GetClientSize().x; x += 3) {
        if (page.link_at({x, y}) == target) return wxPoint(x, y);
      }
    }
    return std::nullopt;
  };
  window.desk().select({window.desk().game().battle.find("L1.A")});
  const std::string top = pixels_of(page);
  REQUIRE_FALSE(place_of("select:DIV.1"));
  page.Scroll(0, 1000);
  CHECK((pixels_of(page) != top));
  wxMouseEvent click(wxEVT_LEFT_UP);
  click.SetPosition(place_of("select:DIV.1").value());
  page.ProcessWindowEvent(click);
  HeldWindow::settle();
  CHECK(window.desk().current().id() == "DIV.1");
  CHECK(page.GetViewStart().y == 0);
}

}  // namespace adjutant::test
