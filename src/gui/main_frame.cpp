#include "gui/main_frame.h"

#include <wx/persist/toplevel.h>

#include "engine/ruling/forces.h"
#include "gui/common/battles.h"
#include "gui/common/controls.h"
#include "gui/common/html.h"
#include "gui/common/progress.h"
#include "gui/players/share_dialog.h"
#include "gui/start_panel.h"
#include "print/web_page.h"
#include "session/export.h"
#include "session/store/battle_file.h"

namespace adjutant::gui {

MainFrame::MainFrame() : wxFrame(nullptr, wxID_ANY, "Adjutant"), notices_(new wxInfoBar(this)) {
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(notices_, wxSizerFlags().Expand());
  style_controls();
  notices_->SetName("notices");
  notices_->SetShowHideEffects(wxSHOW_EFFECT_NONE, wxSHOW_EFFECT_NONE);
  notices_->Bind(
      wxEVT_BUTTON, [this](wxCommandEvent&) { CallAfter([this] { save_as(); }); }, wxID_SAVEAS);
  SetIcons(program_icons());
  lay_out_after_resizing(*this);
  SetMinSize(FromDIP(wxSize(900, 560)));
  if (!wxPersistentRegisterAndRestore(this, "window")) {
    wxSize size = FromDIP(wxSize(1440, 900));
    size.DecTo(wxGetClientDisplayRect().GetSize());
    SetSize(size);
    Maximize();
  }
  Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
    !event.CanVeto() || may_leave() ? event.Skip() : event.Veto();
  });
}

void MainFrame::open(const std::vector<Path>& files) {
  auto opened = open_battle(files);
  if (!opened && battle() != nullptr) return help().show_html(html_of(opened.error()));
  if (!opened) return show_start(opened.error());
  if (IsShown()) return hand_over([&](MainFrame& next) { next.show_battle(std::move(*opened)); });
  show_battle(std::move(*opened));
}

void MainFrame::show_battle(Opened opened) {
  auto* panel = new BattlePanel(this, std::move(opened.session));
  show(panel);
  panel->restore_layout();
  panel->focus_forces();

  Desk& desk = panel->desk();
  remember_battle(desk.session().file_name());
  desk.troubled.connect([this](const std::string& trouble) {
    notice(trouble + " The game is still here: keep it in a new file.");
  });
  desk.answered.connect([this](const Answer& answer, const std::string&) {
    if (answer.entry != 0 && notices_->IsShown()) notices_->Dismiss();
    if (answer.ok && !answer.preview) show_title();
  });
  Words remarks;
  if (const auto doubts = std::ranges::count(opened.warnings, true, &Fault::is_doubt); doubts > 0) {
    remarks.push_back(
        fmt::format("⚠ The OB has {} still to settle, so this battle rests on guesses.",
                    counted(doubts, "doubt")));
  }
  if (opened.is_new) {
    remarks.push_back(
        fmt::format("This battle is kept in {}. Each entry is stored at once: there is no Save.",
                    desk.session().file_name()));
  }
  if (const History::Entries& live = desk.session().history().live(); !live.empty()) {
    remarks.push_back(
        fmt::format("The last entry was [{}] {}", live.back()->number, live.back()->command));
  }
  if (!desk.session().history().links().empty()) {
    remarks.emplace_back(
        "This window is not sharing with the phones yet. Ctrl+Shift+H starts again, with the same "
        "links.");
  }
  for (const Fault& warning : opened.warnings) remarks.push_back(to_string(warning));
  desk.hinted(joined(remarks, "\n"));
}

void MainFrame::browse() {
  const wxString file =
      wxFileSelector("Open a battle or an order of battle", wx(battles_folder().string()), "", "",
                     "Battles, backups and OBs|*.battle;*.bak;*.xml|All files|*",
                     wxFD_OPEN | wxFD_FILE_MUST_EXIST, this);
  if (!file.empty()) open({utf8(file)});
}

void MainFrame::show_start(const Faults& faults) {
  if (IsShown()) return hand_over([&](MainFrame& next) { next.show_start(faults); });
  show(new StartPanel(
      this, [this](const std::vector<Path>& files) { open(files); }, [this] { browse(); }, faults));
  content_->SetFocus();
}

void MainFrame::share() {
  Desk& desk = battle()->desk();
  if (!desk.viewer().is_umpire()) {
    return desk.hinted("The links are the umpire's to give. Ctrl+U goes back to his view.");
  }
  if (share_ == nullptr) share_ = new ShareDialog(this, desk);
  desk.hinted("");  // which may say that nothing is shared
  share_->present();
}

void MainFrame::save_as() {
  if (battle() == nullptr) return;
  Session& session = battle()->desk().session();
  const wxString file =
      wxFileSelector("Go on in a new file", wx(battles_folder().string()),
                     wx(Path(session.file_name()).stem().string() + " copy.battle"), "battle",
                     "Battles|*.battle", wxFD_SAVE | wxFD_OVERWRITE_PROMPT, this);
  if (file.empty()) return;
  try {
    with_progress("Making the battle file", [&, path = utf8(file)] {
      session.save_as(path, Overwrite::yes);  // the dialog has asked
    });
  } catch (const FileError& error) {
    return notice(error.what());
  }
  if (share_ != nullptr) share_->follow();
  notices_->Dismiss();
  remember_battle(session.file_name());
  show_title();
  battle()->focus_forces();
  battle()->desk().hinted("The battle is now kept in " + session.file_name());
}

void MainFrame::export_to_file(std::string_view format, std::string_view extension,
                               std::optional<int> refit) {
  Desk& desk = battle()->desk();
  const std::string file = utf8(wxFileSelector(
      "Export", wx(battles_folder().string()),
      wx(fmt::format("{}.{}", Path(desk.session().file_name()).stem().string(), extension)),
      wx(extension), wx(fmt::format("*.{}", extension)), wxFD_SAVE | wxFD_OVERWRITE_PROMPT, this));
  if (file.empty()) return;
  try {
    Exported exported = with_progress("Exporting", [&] {
      return format == "html" ? Exported{.text = print::web_page_of(desk.session(), desk.viewer())}
                              : export_as(format, desk.session(), desk.viewer(), refit);
    });
    write_export(file, exported.text, Overwrite::yes);  // the dialog has asked
    write_pictures(exported, file);
    desk.answered(
        {.sentences = {{.text = "Exported to " + file}}, .warnings = std::move(exported.warnings)},
        "");
  } catch (const FileError& error) {
    desk.answered(answer_from(Refusal{.text = error.what()}), "");
  } catch (const Refusal& refusal) {
    desk.answered(answer_from(refusal), "");
  }
}

HelpFrame& MainFrame::help() {
  if (help_ == nullptr) help_ = new HelpFrame(this);
  return *help_;
}

// A window gets its contents and menus before it is shown. If they are swapped in view, GTK stops
// heeding requests for a new layout, and a form never appears. So a new window takes this one's
// place.
void MainFrame::hand_over(const std::function<void(MainFrame&)>& fill) {
  if (!may_leave()) return;
  wxPersistenceManager::Get().SaveAndUnregister(this);
  auto* next = new MainFrame;
  fill(*next);
  next->Show();
  Destroy();
}

void MainFrame::show(wxPanel* content) {
  notices_->Dismiss();
  if (content_ != nullptr) content_->Destroy();
  content_ = content;
  GetSizer()->Add(content_, wxSizerFlags(1).Expand());
  const std::unique_ptr<wxMenuBar> old(GetMenuBar());
  SetMenuBar(make_menus(*this));
  show_title();
  Layout();
}

void MainFrame::show_title() {
  const std::string name =
      battle() == nullptr ? ""
                          : std::string(name_of(battle()->desk().game().battle.root())) + " - ";
  SetTitle(wx(name + "Adjutant"));
}

void MainFrame::notice(const std::string& text) {
  if (!notices_->HasButtonId(wxID_SAVEAS)) notices_->AddButton(wxID_SAVEAS, wx("Save As…"));
  notices_->ShowMessage(wx(text), wxICON_ERROR);
}

// The one question that the window asks: a game whose file is gone exists only here.
bool MainFrame::may_leave() {
  if (battle() == nullptr) return true;
  try {
    battle()->desk().session().catch_up();
    battle()->desk().poll();
    return true;
  } catch (const FileError& error) {
    wxMessageDialog question(
        this, wx(std::string(error.what()) + " If you leave now, the game may be lost."),
        "Adjutant", wxYES_NO | wxNO_DEFAULT | wxICON_WARNING);
    question.SetYesNoLabels("&Leave", "&Stay");
    return question.ShowModal() == wxID_YES;
  }
}

}  // namespace adjutant::gui
