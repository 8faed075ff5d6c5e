// The window by mouse alone.
#include <regex>

#include <doctest/doctest.h>

#include "engine/language/parse.h"
#include "gui/common/html.h"
#include "session/sides/requests.h"
#include "support/busy_turn.h"
#include "widgets/held_window.h"

namespace adjutant::test {
namespace {

// Counts each click, and each turn of the wheel that it takes to bring something into view.
class Mouse {
 public:
  explicit Mouse(const HeldWindow& window) : window_(window) {}

  int inputs = 0;

  void on_board(const std::string& id, bool with_ctrl = false) {
    const wxPoint place = bring_into_view(id);
    send(wxEVT_LEFT_DOWN, place, with_ctrl);
    send(wxEVT_LEFT_UP, place, with_ctrl);
    ++inputs;
  }

  void drag(const std::string& from, const std::string& onto) {
    send(wxEVT_LEFT_DOWN, bring_into_view(from));
    send(wxEVT_MOTION, bring_into_view(onto));
    send(wxEVT_LEFT_UP, bring_into_view(onto));
    ++inputs;
  }

  // By a part of its label or its name.
  void on_button(const std::string& words) {
    const std::vector<wxWindow*> all = window_.widgets();
    const auto found = std::ranges::find_if(all, [&](wxWindow* one) {
      return dynamic_cast<wxAnyButton*>(one) != nullptr && one->IsShownOnScreen() &&
             one->IsEnabled() &&
             (one->GetLabel().Contains(gui::wx(words)) || one->GetName().EndsWith(gui::wx(words)));
    });
    REQUIRE_MESSAGE(found != all.end(), words);
    auto* list = dynamic_cast<wxScrolledWindow*>((*found)->GetParent());
    for (; list != nullptr && (*found)->GetRect().GetBottom() > list->GetClientSize().y; ++inputs) {
      REQUIRE(list->ScrollPages(1));
      HeldWindow::settle();
    }
    wxCommandEvent click(
        dynamic_cast<wxToggleButton*>(*found) == nullptr ? wxEVT_BUTTON : wxEVT_TOGGLEBUTTON,
        (*found)->GetId());
    (*found)->ProcessWindowEvent(click);
    HeldWindow::settle();
    ++inputs;
  }

  // On the first item of the to-do list, or else on that answer in its row.
  void on_first_item(const std::string& answer = "") {
    gui::TextList& list = window_.battle().todo();
    HeldWindow::settle(400);  // a row that has only just moved takes no click
    std::smatch link;
    const std::string row = gui::utf8(list.html_of(0));
    REQUIRE(
        (answer.empty() ||
         std::regex_search(
             row, link, std::regex("href='([^']*)'><[^>]*><[^>]*><b>\u00A0" + answer + "\u00A0"))));
    wxMouseEvent click(wxEVT_LEFT_UP);
    click.SetPosition(point_in_first_row(list, answer.empty() ? "" : link[1].str()));
    list.ProcessWindowEvent(click);
    HeldWindow::settle();
    ++inputs;
  }

 private:
  // Where it has a link to that target, or no link.
  static wxPoint point_in_first_row(const gui::TextList& list, const std::string& target) {
    const wxRect row = list.GetItemRect(0);
    for (int y = row.y; y < row.GetBottom(); y += 3) {
      for (int x = 0; x < list.GetClientSize().x; x += 3) {
        if (list.link_at({x, y}) == target) return {x, y};
      }
    }
    FAIL("The first row has no link to " << target);
    return {};
  }

  wxPoint bring_into_view(const std::string& id) {
    gui::BoardView& board = window_.battle().board();
    const Node node = window_.desk().game().battle.find(id);
    while (!board.GetClientRect().Contains(board.rect_of(node))) {
      REQUIRE_MESSAGE(board.ScrollPages(board.rect_of(node).y < 0 ? -1 : 1), id);
      ++inputs;
    }
    return board.rect_of(node).GetPosition() + board.rect_of(node).GetSize() / 2;
  }

  void send(wxEventType type, wxPoint place, bool with_ctrl = false) const {
    wxMouseEvent event(type);
    event.SetPosition(place);
    event.SetControlDown(with_ctrl);
    event.SetLeftDown(type != wxEVT_LEFT_UP);
    window_.battle().board().ProcessWindowEvent(event);
    HeldWindow::settle();
  }

  const HeldWindow& window_;
};

void select_all(Mouse& mouse, std::string_view ids) {
  const Words all = split(ids);
  for (const std::string& id : all) mouse.on_board(id, id != all.front());
}

void give_orders(Mouse& mouse) {
  for (const auto& [companies, chit] :
       {std::pair("L1.A R1.B TB", "full-advance"),
        std::pair("L1.B L1.C L1.D L2.A L2.B L2.C R1.A R1.C R2.A TA", "cautious-advance"),
        std::pair("W1.B", "disengage")}) {
    select_all(mouse, companies);
    for (const char* button : {"O  Order", chit, "OK"}) mouse.on_button(button);
  }
}

void call_fire(Mouse& mouse) {
  for (const char* call : {"W2.A 1 5", "WFO 1 3", "EFO 1 8", "L2.FO 4 3", "R1.FO 5 8", "R1.A 2 10",
                           "AOP 1 2", "R2.A 1 2 E1.A.2"}) {
    const Words words = split(call);
    mouse.on_board(words[0]);
    mouse.on_button(words.size() == 3 ? "Call fire" : "I fire");
    mouse.on_button(words[1] + "  ");
    mouse.on_button("die: " + words[2]);
    if (words.size() == 4) mouse.on_board(words[3]);
    mouse.on_button("OK");
  }
}

void check_morale(Mouse& mouse) {
  for (const char* check : {"7 pinned", "afv 9 demoralised", "8 shaken", "10 shaken", "3", "afv 5",
                            "4", "2", "4", "afv 9 demoralised"}) {
    Words words = split(check);
    if (words.front() == "afv") {
      mouse.on_first_item();
      for (const std::string& button :
           Words{"Modifiers: enemy AFVs (-2)", "die: " + words[1], "OK"})
        mouse.on_button(button);
      words.erase(words.begin());
    } else {
      mouse.on_first_item(words[0]);
    }
    if (words.size() == 2) mouse.on_button("State: " + words[1]);
  }
}

}  // namespace

TEST_CASE("trusted players leave the umpire's window under 30 clicks of the busy turn") {
  const HeldWindow window(normandy());
  REQUIRE(window.desk().run("trust all dice"));
  Mouse mouse(window);
  Session phones = Session::open(window.file());
  for (const std::string& line :
       split(contents_of(project_file("tests/games/busy-turn.txt")), "\r\n")) {
    const Words words = split(line);
    if (is_blank(line) || words[0] == "next") continue;
    if (words[0] == "strike") {
      select_all(mouse, joined(Words(words.begin() + 1, words.end())));
      for (const char* button : {"Air strike", "OK"}) mouse.on_button(button);
      continue;
    }
    phones.catch_up();
    const Node subject = phones.game().battle.find(words[1]);
    const Viewer player{side_of(subject).id(), std::string(subject.get(key::player))};
    REQUIRE_MESSAGE(phones.run(line, player).ok, line);
    for (int i = 0; i < 8; ++i) window.desk().poll();  // so that he has had time to see it
    if (std::ranges::count(window.desk().todo(), request_kind, &TodoItem::kind) > 0)
      mouse.on_button("Accept all");
  }
  mouse.on_button("End turn");

  MESSAGE("clicks: ", mouse.inputs);
  CHECK(mouse.inputs <= 30);
  CHECK(differences_from_busy_turn(Session::open(window.file())) == "");
}

TEST_CASE("the umpire alone plays the busy turn in 150 clicks") {
  const HeldWindow window(normandy());
  Mouse mouse(window);
  give_orders(mouse);
  call_fire(mouse);
  select_all(mouse, "W1.A W1.B L1.A");
  for (const char* button : {"Air strike", "OK"}) mouse.on_button(button);
  select_all(mouse, "L1.B.2 L2.B.3 L1.C.1 L2.A.4 R1.A.2 TA.2 E1.A.2 E1.A.3 W1.A.2");
  for (const char* button : {"Lose", "OK"}) mouse.on_button(button);
  check_morale(mouse);
  mouse.on_first_item();
  mouse.on_button("L1.C.2");
  mouse.on_board("W1.A");
  for (const char* button : {"Rally", "Out of range: W1.A.4", "OK"}) mouse.on_button(button);
  mouse.on_board("L1.B");
  for (const char* button : {"Rally", "OK"}) mouse.on_button(button);
  select_all(mouse, "L1.D.3 L1.C.3");
  mouse.drag("L1.D.3", "L1");
  for (const char* button : {"OK", "End turn"}) mouse.on_button(button);

  MESSAGE("clicks: ", mouse.inputs);
  CHECK(mouse.inputs <= 150);
  CHECK(differences_from_busy_turn(Session::open(window.file())) == "");
}

TEST_CASE("one stand is lost at a click, but a battalion only once that is confirmed") {
  const HeldWindow window(normandy());
  Mouse mouse(window);
  mouse.on_board("L1.A.2");
  mouse.on_button("Lose");
  mouse.on_board("L1");
  mouse.on_button("Lose");
  CHECK(window.desk().log().size() == 1);
  CHECK(dynamic_cast<gui::Page&>(*window.frame().FindWindow("answer"))
            .ToText()
            .Contains("24 STANDS LOST"));
  mouse.on_button("OK");
  CHECK(window.desk().log().size() == 2);
}

TEST_CASE(
    "a request that arrives leaves the to-do selection on its item, and a new player is in the "
    "filter") {
  const HeldWindow window(normandy());
  REQUIRE(window.desk().run("lose L1.A.2 L1.B.2"));
  window.battle().todo().SetSelection(1);
  REQUIRE(Session::open(window.file()).run("order W1.A full", {.side = "axis"}).ok);
  window.desk().poll();
  CHECK(window.desk().todo().at(window.battle().todo().GetSelection()).subject.id() == "L1.B");

  window.battle().views().SetSelection(1);
  HeldWindow::settle();
  REQUIRE(window.desk().run("set TK player Alice"));
  CHECK(dynamic_cast<wxChoice&>(*window.frame().FindWindow("Player")).FindString("Alice") !=
        wxNOT_FOUND);
}

TEST_CASE(
    "a die in a to-do row goes with the open form's modifiers, and its result keeps the row") {
  const HeldWindow window(normandy());
  for (const char* line : {"lose W1.A.2", "lose L1.A.2", "morale L1.A roll 10"})
    REQUIRE(window.desk().run(line));
  Mouse mouse(window);
  mouse.on_board("W1.A");
  for (const char* button : {"Morale", "Modifiers: enemy AFVs (-2)"}) mouse.on_button(button);
  mouse.on_first_item("10");
  CHECK(window.desk().log().back()->command == "morale W1.A afv roll 10");
  mouse.on_first_item("shaken");
  CHECK(window.desk().log().back()->command == "result W1.A.1 W1.A.3 W1.A.4 shaken");
}

TEST_CASE("nothing moves when a form opens") {
  const HeldWindow window(normandy());
  const auto places = [&] {
    return std::vector{window.battle().board().GetScreenRect(),
                       window.battle().todo().GetScreenRect(),
                       window.battle().foot().GetScreenRect()};
  };
  const std::vector<wxRect> before = places();
  Mouse mouse(window);
  mouse.on_board("L1.A");
  mouse.on_button("Morale");
  CHECK((places() == before));
}

TEST_CASE("one side of Normandy fits a small screen, and both fit a large one") {
  {
    const HeldWindow small(normandy(), {1366, 730});
    CHECK(small.battle().board().board().height_of_first_side <=
          small.battle().board().GetClientSize().y);
  }
  const HeldWindow large(normandy(), {1920, 1040});
  CHECK(large.battle().board().board().height <= large.battle().board().GetClientSize().y);
}

}  // namespace adjutant::test
