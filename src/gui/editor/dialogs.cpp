#include "gui/editor/dialogs.h"

#include <memory>

#include <wx/clipbrd.h>

#include "editor/overview.h"
#include "engine/ruling/forces.h"
#include "formats/orbat/army_lists.h"
#include "gui/common/controls.h"
#include "gui/common/html.h"
#include "gui/common/progress.h"
#include "gui/editor/paste_view.h"
#include "gui/editor/tag_tree.h"
#include "text/unicode.h"

namespace adjutant::gui {
namespace {

std::string outline_of(const editor::CheckedText& checked, const std::vector<std::size_t>& places) {
  constexpr int most_lines = 400;
  const editor::Tags& tags = checked.tags();
  std::string html;
  int lines = 0;
  for (const std::size_t place : places) {
    const int top = tags.at(place);
    for (int tag = top; tag <= tags[top].last_within && ++lines <= most_lines; ++tag) {
      for (int above = tag; above != top; above = tags[above].parent) {
        html += "&nbsp;&nbsp;&nbsp;&nbsp;&nbsp;";
      }
      html += toned(editor::label_of(checked, tag),
                    tags[tag].name == "stand" ? Tone::plain : Tone::heading) +
              "<br>";
    }
  }
  return lines > most_lines ? html + toned("… and more.", Tone::faint) : html;
}

// Where it would go, what else it would change, and what the check would then say of it.
std::string remarks_on(const editor::Addition& addition, const editor::CheckedText& after) {
  constexpr std::size_t most_remarks = 12;
  const editor::Tags& tags = after.tags();
  editor::TagNumbers added;
  for (const std::size_t place : addition.edit.selected) added.push_back(tags.at(place));
  Words notes = addition.notes;
  const int home = added.empty() ? 0 : tags[added.back()].parent;
  if (home > 0) notes.insert(notes.begin(), fmt::format("It goes into {}.", after.id_of(home)));
  Words lines;
  if (!notes.empty()) lines.push_back(toned(joined(notes), Tone::heading));
  for (const auto& [fault, tag] : after.remarks()) {
    if (fault.is_doubt || !tags.is_within_any(tag, added) || lines.size() > most_remarks) continue;
    lines.push_back(
        toned("⚠ " + fault.text, fault.severity == Severity::error ? Tone::bad : Tone::caution));
  }
  return lines.empty() ? "" : joined(lines, "<br>") + "<br><br>";
}

// The author's source on the left, and what it would add on the right.
class AdditionDialog : public wxDialog {
 public:
  AdditionDialog(wxWindow* parent, const std::string& title, const editor::CheckedText& checked)
      : wxDialog(parent, wxID_ANY, wx(title), wxDefaultPosition, wxDefaultSize,
                 wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
        checked_(checked) {
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
      event.GetKeyCode() == WXK_RETURN&& event.ControlDown() ? finish() : event.Skip();
    });
    Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { finish(); }, wxID_OK);
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { catch_up(); });
  }

  // `share` is the part of the width that the result takes.
  void lay_out(wxWindow* chooser, wxWindow* body, int share) {
    result_ = named("What it would add", new Page(this));
    verdict_ = heading(this, "");
    auto* left = new wxBoxSizer(wxVERTICAL);
    left->Add(chooser, wxSizerFlags().Expand().Border(wxBOTTOM));
    left->Add(body, wxSizerFlags(1).Expand());
    auto* halves = new wxBoxSizer(wxHORIZONTAL);
    halves->Add(left, wxSizerFlags(100 - share).Expand().Border(wxRIGHT));
    halves->Add(result_, wxSizerFlags(share).Expand());
    foot_->Add(verdict_, wxSizerFlags().CenterVertical().Border(wxRIGHT));
    foot_->AddStretchSpacer();
    foot_->Add(CreateButtonSizer(wxOK | wxCANCEL));
    auto* whole = new wxBoxSizer(wxVERTICAL);
    whole->Add(halves, wxSizerFlags(1).Expand().Border());
    whole->Add(foot_, wxSizerFlags().Expand().Border());
    FindWindow(wxID_OK)->SetLabel("Add (Ctrl+Enter)");
    SetSizer(whole);
    wxSize size = FromDIP(wxSize(share > 50 ? 1300 : 1040, share > 50 ? 800 : 620));
    size.DecTo(wxGetClientDisplayRect().Deflate(FromDIP(24)).GetSize());
    SetSize(size);
    CentreOnParent();
  }

  [[nodiscard]] Page& result() const { return *result_; }
  void add_to_foot(wxWindow* control) {
    foot_->Insert(foot_->GetItemCount() - 2, control,
                  wxSizerFlags().CenterVertical().Border(wxLEFT));
  }
  void set_verdict(std::string_view text) {
    verdict_->SetLabelText(wx(text));
    Layout();
  }

  void prompt(std::string_view text, Tone tone = Tone::faint, std::string_view example = "") {
    addition_.reset();
    FindWindow(wxID_OK)->Disable();
    result_->show(toned(text, tone) +
                  (example.empty()
                       ? ""
                       : fmt::format("<br><br>For example:<pre>{}</pre>", escaped(example))));
    set_verdict("");
  }

  // `describe` gets the OB as it would then be. Returns whether there is anything to add.
  bool preview(const std::function<editor::Addition()>& make,
               const std::function<std::string(const editor::CheckedText&)>& describe) {
    try {
      constexpr std::string_view doing = "Reading what it would add";
      const editor::Addition& addition = addition_.emplace(with_progress(doing, make));
      const editor::CheckedText after = with_progress(
          doing, [&] { return editor::CheckedText(checked_.path(), addition.edit.text); });
      result_->update(remarks_on(addition, after) + describe(after));
      FindWindow(wxID_OK)->Enable();
    } catch (const std::runtime_error& error) {
      prompt(error.what(), Tone::caution);
    }
    return addition_.has_value();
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
  const editor::CheckedText& checked_;
  Page* result_ = nullptr;
  wxStaticText* verdict_ = nullptr;
  wxSizer* foot_ = new wxBoxSizer(wxHORIZONTAL);
  std::optional<editor::Addition> addition_;
};

wxString clipboard_text() {
  wxTextDataObject text;
  const wxClipboardLocker lock;
  return !lock || !wxTheClipboard->IsSupported(wxDF_UNICODETEXT) || !wxTheClipboard->GetData(text)
             ? ""
             : text.GetText();
}

std::unique_ptr<editor::CheckedText> checked_text_of(const Path& file) {
  auto bytes = read_file(file);
  if (!bytes) throw editor::EditError(bytes.error().text);
  return with_progress("Reading the order of battle", [&] {
    return std::make_unique<editor::CheckedText>(file, std::move(*bytes));
  });
}

// The library first, then this game's army lists and scenarios. The nation's own file leads.
std::vector<Path> sources_for(const RuleSet& rules, const std::string& nation,
                              wxArrayString& names) {
  std::vector<Path> files;
  for (const std::string_view folder :
       {std::string_view("library"), rules.name, std::string_view()}) {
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

std::optional<editor::Addition> ask_for_listing(wxWindow* parent,
                                                const editor::CheckedText& checked, int beside) {
  AdditionDialog dialog(parent, "Paste a listing", checked);
  auto* text = new wxTextCtrl(&dialog, wxID_ANY, clipboard_text(), wxDefaultPosition, wxDefaultSize,
                              wxTE_MULTILINE | wxHSCROLL | wxTE_PROCESS_TAB);
  give_name(*text, "The listing");
  text->SetFont(wxFontInfo(dialog.GetFont().GetPointSize()).Family(wxFONTFAMILY_TELETYPE));
  std::string source;  // what is typed, or the bytes of a file
  listing::Answers answers;
  std::vector<listing::Doubt> doubts;
  wxButton* accept = nullptr;
  const auto preview = [&] {
    editor::Pasted pasted;
    if (source.empty()) {
      dialog.prompt(
          "Paste or type a listing, or cells from a spreadsheet. Each line then shows here, beside "
          "what it becomes.",
          Tone::faint, editor::example_listing);
    } else if (dialog.preview(
                   [&] {
                     return (pasted = editor::paste(checked, beside, source, answers)).addition;
                   },
                   [&](const editor::CheckedText&) { return html_of(pasted); })) {
      doubts = doubts_in(pasted);
      const auto open = static_cast<std::size_t>(
          std::ranges::count_if(doubts, [](const listing::Doubt& one) { return !one.answered; }));
      accept->Show(open > 0);
      return dialog.set_verdict(
          open == 0 ? "No doubts are left"
                    : counted(open, "doubt") +
                          ": click an answer. The one in bold is taken until you do.");
    }
    accept->Hide();
  };
  const auto browse = [&] {
    const wxString file = wxFileSelector(
        "Read a file", "", "", "",
        "Listings, tables and ORBAT Mapper files|*.txt;*.md;*.csv;*.tsv;*.xlsx;*.json|All files|*",
        wxFD_OPEN | wxFD_FILE_MUST_EXIST, &dialog);
    if (file.empty()) return;
    text->ChangeValue("");
    const auto bytes = read_file(utf8(file));
    source = bytes.value_or("");
    bytes ? preview() : dialog.prompt(bytes.error().text, Tone::caution);
  };
  dialog.lay_out(button(&dialog, "Read a file instead…", browse), text, 64);
  accept = button(&dialog, "Accept All in Bold", [&] {
    for (const listing::Doubt& doubt : doubts)
      answers[doubt.question] = doubt.answers.at(doubt.answered.value_or(0));
    text->SetFocus();  // the button is about to be hidden
    preview();
  });
  dialog.add_to_foot(accept);
  dialog.result().on_link = [&](const std::string& /*kind*/, const std::string& which) {
    const Words numbers = split(which, ":");
    const listing::Doubt& doubt = doubts.at(std::stoul(numbers.at(0)));
    answers[doubt.question] = doubt.answers.at(std::stoul(numbers.at(1)));
    dialog.CallAfter(preview);  // the page is still handling the click
  };
  const auto read_text = [&] {
    source = utf8(text->GetValue());
    preview();
  };
  text->Bind(wxEVT_TEXT, [&](wxCommandEvent&) { dialog.soon(read_text); });
  text->SelectAll();
  text->SetFocus();
  read_text();
  return dialog.ask();
}

std::optional<editor::Addition> ask_for_unit(wxWindow* parent, const editor::CheckedText& checked,
                                             int beside) {
  std::unique_ptr<editor::CheckedText> other;
  AdditionDialog dialog(parent, "Pull in a unit", checked);
  wxArrayString names;
  const std::vector<Path> files =
      sources_for(checked.game().rules, checked.tags().inherited(beside, "nation"), names);
  names.Add(wx("Another OB…"));
  auto* source = new wxChoice(&dialog, wxID_ANY, wxDefaultPosition, wxDefaultSize, names);
  give_name(*source, "Where to pull it from");
  auto* tree = new TagTree(&dialog, wxTR_SINGLE);
  dialog.lay_out(source, tree, 50);
  const auto show = [&](const Path& file) {
    tree->show_nothing();
    dialog.prompt("Choose a unit. What it would add shows here.");
    try {
      if (!file.empty()) tree->show(*(other = checked_text_of(file)), {});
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
      editor::Addition addition;
      dialog.preview([&] { return addition = editor::pull_in(checked, beside, *other, unit); },
                     [&](const editor::CheckedText& after) {
                       return outline_of(after, addition.edit.selected);
                     });
    }
  };
  source->SetSelection(0);
  show(files.empty() ? Path() : files.front());
  tree->SetFocus();
  return dialog.ask();
}

}  // namespace adjutant::gui
