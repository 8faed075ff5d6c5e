// Making the <call> of a listing's line, once its callers and its guns are known.
#pragma once

#include "games/cdbob/orbat/listing/gun_park.h"

namespace adjutant::cdbob {

struct CallTerms {
  Words by;
  int needs = 0;  // 0: never
  bool adds = false;
  listing::Phrase words;  // that it was read from
};
void add_call(const CallTerms& terms, const Salvo& salvo, const GunPark& park,
              const listing::Desk& desk);
// For "FO only": whoever else in its formation has no line of this battery's gets one that says
// never.
void shut_out_others(listing::Entry& battery, listing::Phrase words, const GunPark& park,
                     const listing::Desk& desk);

// Guns off the table are often listed in a battalion whose commanders are not meant to call them.
void ask_about_other_callers(listing::Entry& battery, const GunPark& park,
                             const listing::Desk& desk);
// The guideline's number. A nation with no such call gets the poor nations' one.
int usual_roll(const Salvo& salvo, const Words& by, const listing::Desk& desk);
// For a step with no number. It is negative if the author says that the step is no call.
int ask_for_roll(listing::Phrase step, const Salvo& salvo, const Words& by,
                 const listing::Desk& desk);

}  // namespace adjutant::cdbob
