// From an outline to an OB: copies are made, and each unit goes where the OB allows it.
#include <algorithm>
#include <utility>

#include "formats/import/outline.h"

namespace adjutant::importing {
namespace {

struct Piece {
  Rank rank = Rank::note;
  Sketch sketch;
};
using Pieces = std::vector<Piece>;

std::string quoted(const Sketch& sketch) {
  return excerpt(sketch.get("name").empty() ? sketch.get("id") : sketch.get("name"));
}

// A note stays with the first copy alone, so that the others can be `like` it.
void drop_comments(Sketch& sketch) {
  sketch.comments.clear();
  sketch.last_comments.clear();
  for (Sketch& child : sketch.children) drop_comments(child);
}

// Notes wait in `last_comments` for whatever comes next.
void adopt(Sketch& unit, Piece piece) {
  std::ranges::move(piece.sketch.comments, std::back_inserter(unit.last_comments));
  if (piece.rank == Rank::note) return;
  piece.sketch.comments = std::exchange(unit.last_comments, {});
  unit.children.push_back(std::move(piece.sketch));
}

bool fits(Rank inner, Rank outer) {
  return is_company(outer) ? inner <= Rank::stand : inner <= outer;
}

// For a unit with no unit word.
Rank lowest_that_fits(const Entry& unit) {
  Rank lowest = Rank::company;
  for (const Entry* child : unit.children) {
    if (child->rank <= Rank::stand) continue;
    const Rank inner = child->rank == Rank::unnamed ? lowest_that_fits(*child) : child->rank;
    const auto next = static_cast<Rank>(static_cast<int>(inner) + 1);
    lowest = std::max(lowest, std::clamp(next, Rank::battalion, Rank::army));
  }
  return lowest;
}

class Settler {
 public:
  explicit Settler(Outline& outline) : outline_(outline) {}

  Sketch side_of(Entry& entry) {
    Pieces pieces = contents_of(entry, Rank::side, false);
    Sketch side = std::move(entry.sketch);
    side.element = "side";
    std::optional<std::size_t> battalion;  // for what has no formation
    for (Piece& piece : pieces) {
      if (piece.rank == Rank::note || is_formation(piece.rank)) {
        adopt(side, std::move(piece));
        continue;
      }
      if (!battalion) {
        battalion = side.children.size();
        adopt(side, supplied_battalion(piece.sketch));
      }
      Sketch& home = side.children[*battalion];
      home.last_comments = std::exchange(side.last_comments, {});
      adopt(home, std::move(piece));
    }
    return side;
  }

 private:
  Piece supplied_battalion(const Sketch& first) {
    outline_.warn(first.at,
                  fmt::format("{} is in no formation, so it and any like it were put in a "
                              "battalion. Name a battalion or a higher formation above it.",
                              quoted(first)));
    return {.rank = Rank::battalion,
            .sketch = {.element = "formation",
                       .attributes = {{"name", "Battalion"}, {"level", "battalion"}},
                       .at = first.at}};
  }

  // What is said of a unit goes down to its stands, since they may not stay in it.
  Pieces contents_of(const Entry& unit, Rank rank, bool takes_platoons) {
    Pieces pieces;
    for (Entry* child : unit.children) {
      for (const std::string_view name : {"nation", "morale", "training"}) {
        if (child->rank >= Rank::stand && child->sketch.get(name).empty()) {
          child->sketch.set(name, unit.sketch.get(name));
        }
      }
      if (child->rank > Rank::stand) {
        add_copies(unit_of(*child, rank, takes_platoons), child->copies, pieces);
      } else {
        pieces.push_back(leaf_of(*child));
      }
    }
    return pieces;
  }

  Piece leaf_of(Entry& entry) {
    Piece piece{.rank = entry.rank, .sketch = std::move(entry.sketch)};
    piece.sketch.element = word_of(entry.rank);
    if (entry.copies > 1) piece.sketch.set("count", std::to_string(entry.copies));
    for (Entry* call : entry.children) adopt(piece.sketch, leaf_of(*call));
    return piece;
  }

  static void add_copies(Pieces first, int copies, Pieces& pieces) {
    Pieces others;
    for (int number = 2; number <= copies; ++number) {
      for (const Piece& piece : first) {
        if (piece.rank == Rank::note) continue;
        others.push_back(piece);
        drop_comments(others.back().sketch);
        add_number(others.back(), number);
      }
    }
    for (Piece& piece : first) {
      if (copies > 1) add_number(piece, 1);
      pieces.push_back(std::move(piece));
    }
    std::ranges::move(others, std::back_inserter(pieces));
  }

  static void add_number(Piece& piece, int number) {
    if (piece.rank <= Rank::stand) return;
    piece.sketch.set("name", fmt::format("{} {}", piece.sketch.get("name"), number));
  }

  // The unit, and then whatever must go beside it; or only its contents, if they join the one
  // above.
  Pieces unit_of(Entry& entry, Rank above, bool takes_platoons) {
    const bool is_empty = std::ranges::none_of(
        entry.children, [](const Entry* child) { return child->rank >= Rank::stand; });
    if (is_empty) warn(entry, "has no stands. List them after it, each with its count.");
    if (entry.rank == Rank::hq || (entry.rank == Rank::unnamed && takes_platoons)) {
      return dissolved(entry, above, is_empty);
    }

    const Rank rank = entry.rank == Rank::unnamed ? supplied_rank(entry, above) : entry.rank;
    Pieces contents = contents_of(entry, rank, is_company(rank));
    Pieces pieces{{.rank = rank, .sketch = std::move(entry.sketch)}};
    name_element(pieces[0].sketch, rank);
    for (Piece& piece : contents) {
      if (fits(piece.rank, rank)) {
        adopt(pieces[0].sketch, std::move(piece));
        continue;
      }
      outline_.warn(piece.sketch.at,
                    fmt::format("A {} cannot be inside the {} {}, so it was put beside it.",
                                word_of(piece.rank), word_of(rank), quoted(pieces[0].sketch)));
      pieces.push_back(std::move(piece));
    }
    return pieces;
  }

  static void name_element(Sketch& sketch, Rank rank) {
    sketch.element = is_formation(rank) ? "formation" : word_of(rank);
    sketch.set("level", is_formation(rank) ? word_of(rank) : "");
    if (!is_formation(rank)) sketch.set("arm", "");
  }

  Pieces dissolved(const Entry& entry, Rank above, bool is_empty) {
    if (entry.rank != Rank::hq) {
      warn(entry, "has no unit word, such as company, so its stands joined the unit above.");
    }
    Pieces pieces = contents_of(entry, above, true);
    if (is_empty || entry.rank != Rank::hq) {
      pieces.insert(pieces.begin(),
                    {.sketch = {.comments = {std::string(entry.sketch.get("name"))}}});
    }
    return pieces;
  }

  Rank supplied_rank(const Entry& entry, Rank above) {
    const Rank rank = std::min(lowest_that_fits(entry), above);
    warn(entry, fmt::format("has no unit word, such as company or battalion, so it was made a {}.",
                            word_of(rank)));
    return rank;
  }

  void warn(const Entry& entry, std::string_view text) {
    outline_.warn(entry.sketch.at, fmt::format("{} {}", quoted(entry.sketch), text));
  }

  Outline& outline_;
};

}  // namespace

Sketch settle(Outline& outline) {
  Sketch orbat = std::move(outline.orbat());
  orbat.element = "orbat";
  orbat.set("name", outline.title_);
  // Values given above a table's header are for every side.
  const auto shared = outline.own_side().sketch.attributes;
  for (Entry* entry : outline.sides()) {
    for (const auto& [name, value] : shared) entry->sketch.set(name, value);
    Sketch side = Settler(outline).side_of(*entry);
    if (entry == outline.own_side_ && side.children.empty()) {
      std::ranges::move(side.last_comments, std::back_inserter(orbat.last_comments));
    } else {
      orbat.children.push_back(std::move(side));
    }
  }
  return orbat;
}

}  // namespace adjutant::importing
