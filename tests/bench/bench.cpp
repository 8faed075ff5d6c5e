#include "bench/bench.h"

#include <stdexcept>

namespace adjutant::bench {
namespace {

constexpr std::string_view first_brigade = R"(
  <formation id="{0}0" level="brigade">
    <stand kind="command"/><stand kind="staff"/>
    <formation id="{0}0.1BN" level="battalion">
      <stand kind="command"/>
      <company id="{0}0.1BN.A"><stand kind="command"/><stand kind="infantry" count="5"/></company>
      <company id="{0}0.1BN.B" like="{0}0.1BN.A" morale="7"/>
      <company id="{0}0.1BN.C" like="{0}0.1BN.A"/><company id="{0}0.1BN.D" like="{0}0.1BN.A"/>
      <stand id="{0}0.1BN.M" kind="mortar"/>
      <battery id="{0}0.1BN.P" regiment="{0}0.FD">
        <stand kind="fo"/><stand kind="gun" count="2"/><call by="any-command" on="7" adds="yes"/>
      </battery>
    </formation>
    <formation id="{0}0.2BN" level="battalion" like="{0}0.1BN"/>
    <formation id="{0}0.3BN" level="battalion" like="{0}0.1BN"/>
    <formation id="{0}0.FD" level="battalion" arm="artillery"><stand kind="command-fo"/></formation>
    <formation id="{0}0.MED" level="battalion" arm="artillery" support="general">
      <battery id="{0}0.X"><stand kind="gun" count="2"/></battery>
    </formation>
    <company id="{0}0.SQN"><stand kind="command" mount="afv"/><stand kind="afv" count="7"/></company>
  </formation>)";

}  // namespace

Scenario scenario_of(int stands) {
  std::string orbat = R"(<orbat version="1" name="Benchmark" year="1944">)";
  for (const char side : {'B', 'R'}) {
    orbat += fmt::format(
        R"(<side id="{0}" nation="UK" morale="8"><formation id="{0}ARMY" level="army">)", side);
    orbat += fmt::format(first_brigade, side);
    for (int i = 1; i < stands / 200; ++i) {
      orbat += fmt::format(R"(<formation id="{0}{1}" level="brigade" like="{0}0"/>)", side, i);
    }
    orbat += "</formation></side>";
  }
  return read_orbat("benchmark.xml", orbat + "</orbat>").scenario.value();
}

Words commands_for(int brigade) {
  Words lines;
  for (const std::string_view line : {"chain {0}.1BN.A.2",
                                      "show {0}.1BN.A.2",
                                      "order {0}.1BN.A full except {0}.1BN.A.4",
                                      "gap {0}.1BN.A.1 {0}.1BN.A.4 30",
                                      "groups {0}.1BN.A",
                                      "call {0}.1BN.A {0}.FD on R0.1BN.A.2",
                                      "preview call {0}.2BN.P.1 {0}.FD",
                                      "calls {0}.1BN.A",
                                      "harass {0}.1BN.P.1 {0}.1BN.P on R{1}.1BN.A.2",
                                      "strike {0}.2BN.A",
                                      "morale {0}.2BN.A near R0.SQN roll 9 to shaken",
                                      "rally {0}.2BN {0}.2BN.A out {0}.2BN.A.3",
                                      "take {0}.3BN {0}.3BN.A.2 {0}.3BN.B.2 {0}.3BN.C.2",
                                      "promote {0}.3BN.A.2",
                                      "lose {0}.1BN.D.3",
                                      "regroup {0}.1BN.D.3",
                                      "set {0}.1BN.C state pinned",
                                      "place {0}.1BN.M urban",
                                      "fire {0}.1BN.M indirect",
                                      "done {0}",
                                      "next"}) {
    lines.push_back(fmt::format(fmt::runtime(line), fmt::format("B{}", brigade), brigade));
  }
  return lines;
}

void must_run(Session& session, const std::string& command) {
  if (const Answer answer = session.run(command); !answer.ok) {
    throw std::runtime_error(command + ": " + answer.text());
  }
}

bool report(std::string_view what, double figure, double most, std::string_view unit) {
  fmt::print("{}: {:.3f} {} (target {} {}: {})\n", what, figure, unit, most, unit,
             figure <= most ? "met" : "MISSED");
  return figure <= most;
}

}  // namespace adjutant::bench
