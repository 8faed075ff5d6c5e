#include "gui/editor/dialogs.h"

#include <memory>

#include <wx/clipbrd.h>

#include "editor/overview.h"
#include "formats/army_lists.h"
#include "gui/editor/tag_tree.h"
#include "gui/progress.h"
#include "rules/forces.h"
#include "text/unicode.h"

namespace adjutant::gui {
namespace {

std::string outline_of(const editor::Study& study, const std::vector<std::size_t>& places) {
  constexpr int most_lines = 400;
  const editor::Tags& tags = study.tags();
  std::string html;
  int lines = 0;
  for (const std::size_t place : places) {
    const int top = tags.at(place);
    for (int tag = top; tag <= tags[top].last_within && ++lines <= most_lines; ++tag) {
      for (int above = tag; above != top; above = tags[above].parent) {
        html += "&nbsp;&nbsp;&nbsp;&nbsp;&nbsp;";
      }
      html += toned(editor::label_of(study, tag),
                    tags[tag].name == "stand" ? Tone::plain : Tone::heading) +
              "<br>";
    }
  }
  return lines > most_lines ? html + toned("… and more.", Tone::faint) : html;
}

std::string home_name(const editor::Study& study, int tag) {
  return tag == 0 ? "the scenario" : study.id_of(tag);
}

// The author's source on the left, and what it would add on the right.
class AdditionDialog : public wxDialog {
 public:
  AdditionDialog(wxWindow* parent, const std::string& title, const editor::Study& study)
      : wxDialog(parent, wxID_ANY, wx(title), wxDefaultPosition, wxDefaultSize,
                 wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
        study_(study) {
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
      event.GetKeyCode() == WXK_RETURN&& event.ControlDown() ? finish() : event.Skip();
    });
    Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { finish(); }, wxID_OK);
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { catch_up(); });
  }

  void lay_out(wxWindow* chooser, wxWindow* body) {
    result_ = new Page(this);
    auto* left = new wxBoxSizer(wxVERTICAL);
    left->Add(chooser, wxSizerFlags().Expand().Border(wxBOTTOM));
    left->Add(body, wxSizerFlags(1).Expand());
    auto* halves = new wxGridSizer(2, 0, FromDIP(8));
    halves->Add(left, wxSizerFlags().Expand());
    halves->Add(result_, wxSizerFlags().Expand());
    auto* whole = new wxBoxSizer(wxVERTICAL);
    whole->Add(halves, wxSizerFlags(1).Expand().Border());
    whole->Add(CreateButtonSizer(wxOK | wxCANCEL), wxSizerFlags().Expand().Border());
    FindWindow(wxID_OK)->SetLabel("Add (Ctrl+Enter)");
    SetSizer(whole);
    SetSize(FromDIP(wxSize(1040, 620)));
    CentreOnParent();
  }

  void prompt(std::string_view text, Tone tone = Tone::faint) {
    addition_.reset();
    FindWindow(wxID_OK)->Disable();
    result_->show(toned(text, tone));
  }

  void preview(const std::function<editor::Addition()>& make) {
    try {
      constexpr std::string_view doing = "Reading what it would add";
      const editor::Addition& addition = addition_.emplace(with_progress(doing, make));
      const editor::Study after =
          with_progress(doing, [&] { return editor::Study(study_.path(), addition.edit.text); });
      std::string html;
      for (const std::string& note : addition.notes) {
        html += toned("⚠ " + note, Tone::caution) + "<br>";
      }
      for (const auto& [fault, tag] : after.remarks()) {
        const auto holds_it = [&, at = tag](std::size_t place) {
          return after.tags().is_within(at, after.tags().at(place));
        };
        if (fault.severity == Severity::error &&
            std::ranges::any_of(addition.edit.selected, holds_it)) {
          html += toned(fault.text, Tone::bad) + "<br>";
        }
      }
      const int home = after.tags()[after.tags().at(addition.edit.selected.at(0))].parent;
      result_->update(toned("In " + home_name(after, home) + ":", Tone::faint) + "<br>" +
                      outline_of(after, addition.edit.selected) + "<br>" + html);
      FindWindow(wxID_OK)->Enable();
    } catch (const std::runtime_error& error) {
      prompt(error.what(), Tone::caution);
    }
  }

  // Once the typing pauses.
  void soon(std::function<void()> work) {
    pending_ = std::move(work);
    pause_.StartOnce(150);
  }

  std::optional<editor::Addition> ask() {
    return ShowModal() == wxID_OK ? addition_ : std::nullopt;
  }

 private:
  void catch_up() {
    if (const auto work = std::exchange(pending_, {})) work();
  }

  void finish() {
    catch_up();
    if (addition_) EndModal(wxID_OK);
  }

  wxTimer pause_{this};
  std::function<void()> pending_;
  const editor::Study& study_;
  Page* result_ = nullptr;
  std::optional<editor::Addition> addition_;
};

wxString clipboard_text() {
  wxTextDataObject text;
  const wxClipboardLocker lock;
  return !lock || !wxTheClipboard->IsSupported(wxDF_UNICODETEXT) || !wxTheClipboard->GetData(text)
             ? ""
             : text.GetText();
}

std::unique_ptr<editor::Study> study_of(const Path& file) {
  auto bytes = read_file(file);
  if (!bytes) throw editor::EditError(bytes.error().text);
  return with_progress("Reading the order of battle",
                       [&] { return std::make_unique<editor::Study>(file, std::move(*bytes)); });
}

// The library first, then this game's army lists and scenarios. The nation's own file leads.
std::vector<Path> sources_for(const RuleSet& rules, const std::string& nation,
                              wxArrayString& names) {
  std::vector<Path> files;
  for (const std::string_view folder :
       {std::string_view("library"), rules.name(), std::string_view()}) {
    for (const Path& file : shipped_orbats(folder)) {
      const Reading reading = read_orbat(file);
      if (!reading.scenario || reading.scenario->rules != &rules) continue;
      const bool leads = file.stem() == folded(nation);
      files.insert(leads ? files.begin() : files.end(), file);
      names.Insert(wx(name_of(reading.scenario->battle.root())), leads ? 0 : names.size());
    }
  }
  return files;
}

}  // namespace

std::optional<editor::Addition> ask_for_listing(wxWindow* parent, const editor::Study& study,
                                                int near) {
  AdditionDialog dialog(parent, "Paste a listing", study);
  auto* text = new wxTextCtrl(&dialog, wxID_ANY, clipboard_text(), wxDefaultPosition, wxDefaultSize,
                              wxTE_MULTILINE | wxHSCROLL | wxTE_PROCESS_TAB);
  text->SetFont(wxFontInfo(dialog.GetFont().GetPointSize()).Family(wxFONTFAMILY_TELETYPE));
  const auto preview = [&] {
    if (text->IsEmpty()) {
      return dialog.prompt(
          "Paste or type a listing, or cells from a spreadsheet. What it would add shows here.");
    }
    dialog.preview(
        [&, typed = utf8(text->GetValue())] { return editor::paste(study, near, typed); });
  };
  const auto browse = [&] {
    const wxString file = wxFileSelector(
        "Read a file", "", "", "",
        "Listings, tables and ORBAT Mapper files|*.txt;*.csv;*.tsv;*.xlsx;*.json|All files|*",
        wxFD_OPEN | wxFD_FILE_MUST_EXIST, &dialog);
    if (file.empty()) return;
    text->ChangeValue("");
    const auto bytes = read_file(utf8(file));
    bytes ? dialog.preview([&] { return editor::paste(study, near, *bytes); })
          : dialog.prompt(bytes.error().text, Tone::caution);
  };
  dialog.lay_out(
      button(&dialog, "Read a listing, a workbook or an ORBAT Mapper file instead…", browse), text);
  text->Bind(wxEVT_TEXT, [&](wxCommandEvent&) { dialog.soon(preview); });
  text->SelectAll();
  text->SetFocus();
  preview();
  return dialog.ask();
}

std::optional<editor::Addition> ask_for_unit(wxWindow* parent, const editor::Study& study,
                                             int near) {
  std::unique_ptr<editor::Study> other;
  AdditionDialog dialog(parent, "Pull in a unit", study);
  wxArrayString names;
  const std::vector<Path> files =
      sources_for(study.game().rules, study.tags().inherited(near, "nation"), names);
  names.Add(wx("Another OB…"));
  auto* source = new wxChoice(&dialog, wxID_ANY, wxDefaultPosition, wxDefaultSize, names);
  auto* tree = new TagTree(&dialog, wxTR_SINGLE);
  dialog.lay_out(source, tree);
  const auto show = [&](const Path& file) {
    tree->show_nothing();
    dialog.prompt("Choose a unit. What it would add shows here.");
    try {
      if (!file.empty()) tree->show(*(other = study_of(file)), {});
    } catch (const editor::EditError& error) {
      dialog.prompt(error.what(), Tone::caution);
    }
  };
  source->Bind(wxEVT_CHOICE, [&](wxCommandEvent& event) {
    show(event.GetSelection() < std::ssize(files)
             ? files.at(event.GetSelection())
             : Path(utf8(wxFileSelector("Pull from an order of battle", "", "", "", "OBs|*.xml",
                                        wxFD_OPEN | wxFD_FILE_MUST_EXIST, &dialog))));
  });
  tree->on_select = [&] {
    for (const int unit : tree->selection()) {
      dialog.preview([&] { return editor::pull_in(study, near, *other, unit); });
    }
  };
  source->SetSelection(0);
  show(files.empty() ? Path() : files.front());
  tree->SetFocus();
  return dialog.ask();
}

}  // namespace adjutant::gui
