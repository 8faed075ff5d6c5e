#include "formats/import/outline.h"

#include <algorithm>

#include "formats/draft.h"
#include "formats/import/phrases.h"

namespace adjutant::importing {
namespace {

constexpr std::size_t most_units = 250'000;
constexpr std::size_t most_remarks = 500'000;
constexpr std::size_t most_bytes = std::size_t{64} << 20;

// The two ends of "Green to Regular" or "7-8". The second is empty if it is no range.
std::pair<std::string_view, std::string_view> ends_of(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    for (const std::string_view joint : {" to ", "-", "–", "—"}) {
      if (opens_with(text.substr(at), joint)) {
        return {text.substr(0, at), text.substr(at + joint.size())};
      }
    }
  }
  return {text, ""};
}

}  // namespace

const Attribute* Outline::attribute(std::string_view element, std::string_view name) const {
  return find_attribute(context_.rules.schema().element(element)->attributes, name);
}

void Outline::count(std::size_t& total, std::size_t more, std::size_t most, std::string_view what,
                    std::size_t at) {
  total += more;
  if (total <= most) return;
  source_.stop(at, fmt::format("The OB passes the limit of {} {} here. Lower a count, or divide "
                               "the file.",
                               with_commas(most), what));
}

void Outline::count_text(std::size_t bytes, std::size_t at) {
  bytes_ += bytes;
  if (bytes_ <= most_bytes) return;
  source_.stop(at,
               "Written out in full, the OB passes the limit of 64 MiB here. Shorten its names "
               "and notes, or lower a count.");
}

Entry& Outline::add_side(std::string_view name, std::size_t at) {
  return add(top_, Rank::side, name, at);
}

Entry& Outline::own_side() {
  if (own_side_ == nullptr) own_side_ = &add_side("", 0);
  return *own_side_;
}

Entry& Outline::add(Entry& parent, Rank rank, std::string_view name, std::size_t at, int copies) {
  const std::size_t in_all = parent.in_all * copies;
  if (rank == Rank::stand) {
    count(stands_, in_all, most_stands, "stands", at);
  } else if (rank != Rank::note) {
    // So many units would be as many stands, which is the limit that people know.
    if (in_all > most_stands) count(stands_, in_all, most_stands, "stands", at);
    count(units_, in_all, most_units, "units and call lines", at);
  }
  count_text(in_all * name.size(), at);
  // Besides the formations there is the side, and there may be a company and a platoon.
  if (rank > Rank::stand && parent.depth > most_levels + (is_formation(rank) ? 0 : 2)) {
    source_.stop(at, fmt::format("The OB passes the limit of {} levels here. Nest fewer units.",
                                 most_levels));
  }
  Entry& entry = entries_.emplace_back(Entry{.rank = rank,
                                             .sketch = {.at = at},
                                             .copies = copies,
                                             .parent = &parent,
                                             .in_all = in_all,
                                             .depth = parent.depth + 1});
  entry.sketch.set("name", name);
  parent.children.push_back(&entry);
  return entry;
}

Entry& Outline::add_stand(Entry& unit, std::string_view name, int count, std::size_t at,
                          std::string_view kind) {
  Entry& stand = add(unit, Rank::stand, name, at, count);
  if (kind.empty()) {
    const StandName said = read_stand_name(name);
    if (said.kind.empty()) {
      warn(at, fmt::format("No word in {} says what kind of stand it is, so it was made infantry. "
                           "If it is not, add one such as tank, gun or truck.",
                           excerpt(name)));
    }
    kind = said.kind.empty() ? "infantry" : said.kind;
    stand.sketch.set("mount", said.mount);
  }
  stand.sketch.set("kind", kind);
  return stand;
}

void Outline::add_to_title(std::string_view text, std::size_t at) {
  count_text(text.size(), at);
  if (!title_.empty()) title_ += ", ";
  title_ += text;
}

void Outline::keep(Entry& unit, std::string_view text, std::size_t at) {
  count(remarks_, 1, most_remarks, "notes and warnings", at);
  count_text(text.size(), at);
  add(unit, Rank::note, "", at).sketch.comments.emplace_back(text);
}

void Outline::note(Entry& unit, std::string_view text, std::size_t at, std::string_view why) {
  keep(unit, text, at);
  warn(at, fmt::format("{} was kept as a comment. {}", excerpt(text), why));
}

void Outline::warn(std::size_t at, std::string text) {
  if (text.empty()) return;
  count(remarks_, 1, most_remarks, "notes and warnings", at);
  source_.warning(at, std::move(text));
}

tl::expected<std::string, std::string> Outline::value_of(const Attribute& attribute,
                                                         std::string_view typed, std::size_t at) {
  const auto read = [&](std::string_view text) {
    const auto [known, is_new] = values_.try_emplace({&attribute, std::string(text)});
    if (is_new) {
      known->second = read_value(attribute, text, context_.house).map([&](const Value& value) {
        return write_value(attribute, value);
      });
    }
    return known->second;
  };
  auto whole = read(typed);
  if (!whole && typed.ends_with('.')) whole = read(typed.substr(0, typed.size() - 1));
  if (whole || attribute.name == "nation" || attribute.name == "kind") return whole;
  const auto [first, second] = ends_of(typed);
  const auto one = read(first);
  const auto other = read(second);
  if (!one || !other) return whole;

  const Words order = words_in(attribute.words, attribute.table, context_.house);
  const auto place = [&](const std::string& value) {
    return whole_number(value).value_or(
        static_cast<int>(std::ranges::find(order, value) - order.begin()));
  };
  std::string lower = place(*other) < place(*one) ? *other : *one;
  warn(at, fmt::format("{} is a range, so the lower, {}, was taken.", excerpt(typed), lower));
  return lower;
}

void Outline::set(Entry& entry, std::string_view name, std::string_view typed, std::size_t at) {
  const bool is_year = name == "year";
  const std::string_view element = name == "arm" ? "formation" : "stand";
  const auto value = value_of(*attribute(is_year ? "orbat" : element, name), typed, at);
  Sketch& sketch = is_year ? orbat() : entry.sketch;
  const std::string_view before = sketch.get(name);
  if (value && (before.empty() || before == *value)) return sketch.set(name, *value);
  note(entry.rank == Rank::stand ? *entry.parent : entry, fmt::format("{}: {}", name, typed), at,
       value ? fmt::format("The {} is already given as {}.", name, before) : value.error());
}

}  // namespace adjutant::importing
