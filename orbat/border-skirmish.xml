<?xml version="1.0" encoding="UTF-8"?>
<!--
  Hotspots: a Border Skirmish with 200 points a side, ready to deploy. The countries, the forces and
  the unit profiles are Adjutant's own. Any two maps without islands will do.
  The ids are call signs, so that one which is revealed tells nothing about the others.
-->
<orbat version="1" rules="hotspots" name="Border skirmish" mission="border-skirmish"
       houserules="hotspots-profiles.xml">
  <side id="blue" name="Highland State" colour="blue" map="The river valley">
    <formation id="B" name="Territorial command" force="defending">
      <stand id="BHQ" kind="hq"/>
      <stand id="Oak" kind="infantry"/>
      <stand id="Elm" kind="infantry"/>
      <stand id="Ash" kind="infantry"/>
      <stand id="Yew" kind="infantry"/>
      <stand id="Fir" kind="engineer"/>
      <stand id="Crossing" kind="bridge"/>
      <stand id="Pine" kind="sam"/>
      <stand id="Larch" kind="artillery"/>
      <stand id="Birch" kind="patrol-boat"/>
      <stand id="Aspen" kind="false"/>
    </formation>
    <formation id="BX" name="Raiding column" force="invading">
      <stand id="Cedar" kind="tank"/>
      <stand id="Maple" kind="tank"/>
      <stand id="Alder" kind="helicopter"/>
      <stand id="Hazel" kind="helicopter"/>
      <stand id="Rowan" kind="apc"/>
      <stand id="Holly" kind="armoured-car"/>
      <stand id="Beech" kind="false"/>
    </formation>
  </side>
  <side id="red" name="People's Republic" colour="red" map="The plains">
    <formation id="R" name="Home army" force="defending">
      <stand id="RHQ" kind="hq"/>
      <stand id="Vole" kind="pd"/>
      <stand id="Hare" kind="pd"/>
      <stand id="Boar" kind="infantry"/>
      <stand id="Elk" kind="infantry"/>
      <stand id="Ram" kind="infantry"/>
      <stand id="Mole" kind="engineer"/>
      <stand id="Airbase" kind="airfield"/>
      <stand id="Lynx" kind="flak"/>
      <stand id="Fox" kind="false"/>
    </formation>
    <formation id="RX" name="Shock group" force="invading">
      <stand id="Bear" kind="tank"/>
      <stand id="Wolf" kind="tank"/>
      <stand id="Bison" kind="tank"/>
      <stand id="Stag" kind="apc"/>
      <stand id="Horse" kind="apc"/>
      <stand id="Ox" kind="artillery"/>
      <stand id="Stoat" kind="armoured-car"/>
      <stand id="Eagle" kind="bomber"/>
      <stand id="Rat" kind="pd"/>
      <stand id="Otter" kind="false"/>
    </formation>
  </side>
</orbat>
