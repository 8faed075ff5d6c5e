// The words by which a call line gives its callers and its verb.
#pragma once

#include "engine/listing/phrase.h"

namespace adjutant::cdbob {

inline constexpr std::string_view calls =
    "calls|call|may call|can call|will call|could call|calls in|call in|may call in|can call in|"
    "can only ask for|get|may ask for|can ask for|gets|can get|may get|may request|can "
    "request|requests|can only call|may only call|can have|may have|may call upon|can call on|may "
    "do so|"
    "must call|must spot for|call down|calls down|can call down|directs|can direct|can use|may "
    "use|can try for|may try for";
inline constexpr std::string_view is_called =
    "called|callable|is called|are called|may be called|can be called|called in|can be called in|"
    "may be called in|only called|may only be called|can only be called|only callable|on call|"
    "call roll|call number|calling|fire call|fire calls";
inline constexpr std::string_view cannot_call =
    "cannot call|cant call|can not call|may not call|never calls|does not call|cannot be called";
inline constexpr std::string_view anyone =
    "any cmd|any cmds|any comd|any cmdr|any command|any commander|any fo|any foo|any observer|"
    "any hq|any officer|any co|all cmd|all command stands|all fos";
inline constexpr std::string_view a_caller =
    "fo|foo|fos|foos|cmd|observer|the fo|the foo|own fo|own foo|its fo|only|bn co|bn "
    "cmd|op|spotter";

// `nowhere` if no word is one for a caller.
std::size_t first_caller(listing::Phrase phrase);
bool is_a_parting(listing::Phrase phrase, std::size_t at);
// Back from one of their words to the comma, dash or "any" that they begin at.
std::size_t start_of_callers(listing::Phrase phrase, std::size_t word);
// "The FO is not penalised", with no roll of its own.
bool spares_the_observer(listing::Phrase sentence);
// "Calls:" or "Calling it in:"
void drop_label(listing::Phrase& phrase);

}  // namespace adjutant::cdbob
