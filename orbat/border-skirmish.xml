<?xml version="1.0" encoding="UTF-8"?>
<!--
  Hotspots: a Border Skirmish with 200 points a side, ready to deploy. The countries, the forces and
  the unit profiles are Adjutant's own. Any two maps without islands will do.
-->
<orbat version="1" rules="hotspots" name="Border skirmish" mission="border-skirmish"
       houserules="hotspots-profiles.xml">
  <side id="red" name="People's Republic" colour="red" map="The plains">
    <formation id="R" name="Home army" force="defending">
      <stand id="RHQ" kind="hq"/>
      <stand id="Militia" kind="pd" count="2"/>
      <stand id="Guard" kind="infantry" count="3"/>
      <stand id="Sappers" kind="engineer"/>
      <stand id="Airbase" kind="airfield"/>
      <stand id="Flak" kind="flak"/>
      <stand id="Decoy-R1" kind="false"/>
    </formation>
    <formation id="RX" name="Shock group" force="invading">
      <stand id="Tank" kind="tank" count="3"/>
      <stand id="Rifles" kind="apc" count="2"/>
      <stand id="Guns" kind="artillery"/>
      <stand id="Scouts" kind="armoured-car"/>
      <stand id="Bomber" kind="bomber"/>
      <stand id="Partisans" kind="pd"/>
      <stand id="Decoy-R2" kind="false"/>
    </formation>
  </side>
  <side id="blue" name="Highland State" colour="blue" map="The river valley">
    <formation id="B" name="Territorial command" force="defending">
      <stand id="BHQ" kind="hq"/>
      <stand id="Reserve" kind="infantry" count="4"/>
      <stand id="Pioneers" kind="engineer"/>
      <stand id="Crossing" kind="bridge"/>
      <stand id="SAM" kind="sam"/>
      <stand id="Battery" kind="artillery"/>
      <stand id="Gunboat" kind="patrol-boat"/>
      <stand id="Decoy-B1" kind="false"/>
    </formation>
    <formation id="BX" name="Raiding column" force="invading">
      <stand id="Armour" kind="tank" count="2"/>
      <stand id="Gunship" kind="helicopter" count="2"/>
      <stand id="Commandos" kind="apc"/>
      <stand id="Recce" kind="armoured-car"/>
      <stand id="Decoy-B2" kind="false"/>
    </formation>
  </side>
</orbat>
