// A side's callers and guns, found by any word that fits them or a unit that they are in: "any
// Hampshire command stand", "Brinkmann's mortar" or "the mediums".
#pragma once

#include "games/cdbob/orbat/own_words/grant.h"

namespace adjutant::cdbob {

class Cast {
 public:
  Cast(listing::Entry& side, const listing::Desk& desk);
  Cast(const Cast&) = delete;
  Cast& operator=(const Cast&) = delete;

  struct Found {
    listing::Entries entries;
    int fit = 0;  // the names that fitted, less those that did not
    bool is_own = false;
    bool is_any_command = false;
    std::optional<Grant::Extent> extent;
    int guns = 0;
  };
  [[nodiscard]] Found callers_in(listing::Phrase words) const;
  // It has no entries if the words only say how many, as "the whole regiment" does.
  [[nodiscard]] Found guns_in(listing::Phrase words) const;
  // For callers of whose guns nothing is said: their own, or else the side's artillery.
  listing::Entries usual_guns_of(const listing::Entries& callers);

  [[nodiscard]] listing::Entries general_support() const;

  [[nodiscard]] listing::Entry& side() const { return side_; }
  GunPark& park() { return park_; }
  [[nodiscard]] const listing::Entries& observers() const { return observers_; }
  [[nodiscard]] const listing::Entries& commanders() const { return commanders_; }
  [[nodiscard]] const listing::Entries& batteries() const { return batteries_; }

 private:
  void learn(listing::Entry& entry);
  [[nodiscard]] bool is_a_people(listing::Phrase name) const;
  [[nodiscard]] bool goes_by_all(const listing::Entry& entry, const Words& words) const;
  listing::Tokens narrow_by_nation(Found& found, listing::Phrase words) const;
  // Keeps those of the found that the words fit best.
  void narrow(Found& found, listing::Phrase words) const;

  listing::Entry& side_;
  const listing::Desk& desk_;
  listing::Directory directory_;
  GunPark park_;
  listing::Entries observers_;
  listing::Entries commanders_;
  listing::Entries batteries_;
  std::map<const listing::Entry*, Words> names_;
};

}  // namespace adjutant::cdbob
