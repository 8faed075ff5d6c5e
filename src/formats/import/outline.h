// The forces as their author set them down: counts not yet multiplied, units not yet in legal
// places. The readers of listings and tables fill one, and `settle` makes an OB of it.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/import/readers.h"
#include "formats/import/vocabulary.h"

namespace adjutant::importing {

struct Entry {
  Rank rank = Rank::note;
  Sketch sketch;  // its own values; the element's name comes when it is settled
  int copies = 1;
  Entry* parent = nullptr;
  std::vector<Entry*> children;
  std::size_t in_all = 1;  // the copies, with those that the units above make
  int depth = 0;
};

// Stops the reading as soon as what it would come to passes a limit of the OB.
class Outline {
 public:
  Outline(SourceText& source, const ImportContext& context) : source_(source), context_(context) {}

  [[nodiscard]] SourceText& source() const { return source_; }
  [[nodiscard]] const Attribute* attribute(std::string_view element, std::string_view name) const;
  [[nodiscard]] bool has_stands() const { return stands_ > 0; }
  [[nodiscard]] const std::vector<Entry*>& sides() const { return top_.children; }
  Sketch& orbat() { return top_.sketch; }

  Entry& add_side(std::string_view name, std::size_t at);
  // For the forces that the file gives to no side.
  Entry& own_side();
  Entry& add(Entry& parent, Rank rank, std::string_view name, std::size_t at, int copies = 1);
  // With no `kind`, the words of its name give one.
  Entry& add_stand(Entry& unit, std::string_view name, int count, std::size_t at,
                   std::string_view kind = "");
  void add_to_title(std::string_view text, std::size_t at);

  // Keeps the text as a comment, in silence.
  void keep(Entry& unit, std::string_view text, std::size_t at);
  // Keeps the text as a comment, and warns: `why` follows it in the message.
  void note(Entry& unit, std::string_view text, std::size_t at, std::string_view why);
  void warn(std::size_t at, std::string text);

  // The value as the OB spells it, or what to say about the mistake.
  tl::expected<std::string, std::string> value_of(const Attribute& attribute,
                                                  std::string_view typed, std::size_t at);
  // A value that cannot be read becomes a note. A year goes to the whole OB.
  void set(Entry& entry, std::string_view name, std::string_view typed, std::size_t at);

 private:
  void count(std::size_t& total, std::size_t more, std::size_t most, std::string_view what,
             std::size_t at);
  void count_text(std::size_t bytes, std::size_t at);

  SourceText& source_;
  const ImportContext& context_;
  std::deque<Entry> entries_;
  Entry top_;
  Entry* own_side_ = nullptr;
  std::string title_;
  std::map<std::pair<const Attribute*, std::string>, tl::expected<std::string, std::string>>
      values_;
  std::size_t stands_ = 0;
  std::size_t units_ = 0;
  std::size_t remarks_ = 0;
  std::size_t bytes_ = 0;

  friend Sketch settle(Outline& outline);
};

// The <orbat>, written out in full, with every unit where the OB allows it.
Sketch settle(Outline& outline);

}  // namespace adjutant::importing
