// Which batteries a step of a call line is for, when the line does not stand in one.
#pragma once

#include "games/cdbob/orbat/listing/gun_park.h"

namespace adjutant::cdbob {

class GunChoice {
 public:
  GunChoice(GunPark& park, const listing::Desk& desk) : park_(park), desk_(desk) {}

  // Those that the words name: "the mortar", "105s" or "P Battery". Empty if they name none.
  listing::Entries named(listing::Phrase words, listing::Entry& from);
  // "The mortar and the infantry gun"
  listing::Entries each_named(listing::Phrase words, listing::Entry& from);
  // Those that a step turns to. It then speaks of each as its own battery. Empty if it is about
  // the same as the step before it.
  listing::Entries turned_to(Step& step, listing::Entry& from, bool is_first);
  // For a line that names none: by where it stands, by its later steps, or as its author answers.
  listing::Entries meant_by(const CallLine& line, const Step& step, listing::Entry& from);

 private:
  listing::Entries observers_own(const CallLine& line, const Step& step, listing::Entries here);
  listing::Entries ask(const CallLine& line, const Step& step, listing::Entry& from);

  const listing::Entry* last_named_ =
      nullptr;  // a line often goes on about the guns of the one before
  GunPark& park_;
  const listing::Desk& desk_;
};

}  // namespace adjutant::cdbob
