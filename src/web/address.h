// Where the server listens, which is also the address in its links.
#pragma once

#include <string>
#include <vector>

namespace adjutant::web {

enum class Reach { this_computer, local_network };

// One that is up, and has an IPv4 address.
struct Interface {
  std::string name;
  std::string address;
};

std::vector<Interface> network_interfaces();
// The one where the phones most likely are, and never a public one. Throws a Refusal if the local
// network is wanted and there is none.
std::string address_for(Reach reach, const std::vector<Interface>& interfaces);
std::string url_of(const std::string& address, int port, const std::string& secret);

}  // namespace adjutant::web
