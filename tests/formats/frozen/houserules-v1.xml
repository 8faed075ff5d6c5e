<?xml version="1.0" encoding="UTF-8"?>
<!-- Every feature of version 1. Clubs keep such files for years: never edit this one. -->
<houserules version="1" rules="cdbob" name="Frozen">
  <setting name="pair-from-one-company" value="attach"/>
  <setting name="rally-result" value="one-step"/>
  <setting name="germany-good-from" value="1943"/>
  <setting name="entrenched-massed-call" value="5"/>
  <setting name="check-after-loss" value="any"/>
  <setting name="order-radius" value="8"/>
  <setting name="apart-in-sight" value="30"/>
  <setting name="apart-unseen" value="15"/>
  <setting name="see-over-terrain" value="yes"/>
  <setting name="see-over-beyond" value="10"/>
  <setting name="dead-ground" value="4"/>
  <nation name="Sweden" also="Swedish, Swede" calls-as="Finland"/>
  <training name="militia"/>
  <arm name="cyclists"/>
  <chit name="dig-in"/>
  <chit name="recall" remove="yes"/>
  <calls name="winter" nation="Finland" from="1939" until="1940" good="no"
         battery="1-6" regiment="4" observer="5" support="never"/>
  <artillery-commander name="italy" nation="Italy" from="1941" until="1943" level="corps" guns="all" on="2"/>
  <modifier name="flanked" value="-1" reason="fire from the flank" origin="base"/>
  <result name="shaken" failed-by="3"/>
  <urban-fire name="towed-gun" firer="a gun" rof="1"/>
  <cover name="urban-wood" gives="soft" to="a stand in huts"/>
  <phase name="supply" step="80" text="Supply"/>
  <reminder name="smoke" topic="fire" text="Smoke lasts a turn"/>
</houserules>
