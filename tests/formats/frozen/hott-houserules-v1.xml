<?xml version="1.0" encoding="UTF-8"?>
<!-- Every table of HOTT WW2's house rules of version 1. Never edit this file. -->
<houserules version="1" rules="hott">
  <setting name="limited-recoils" value="yes"/>
  <die name="d4" sides="4" from="4"/>
  <hq-fate name="gone" from="5"/>
  <training name="militia" recoils="1"/>
  <unit name="heavy-tank" title="Panthers" class="vehicle" good="4" bad="2" road="5"
        foot="+4" vehicle="+5" air="D3" range="6" long-range="0" cost="3"/>
  <group name="guns" kinds="light-at heavy-at"/>
  <modifier name="uphill" value="+2" kinds="all" reason="on the hill"/>
  <killed-by name="heavy-tank" always="guns" in-contact="engineers" just-contacted="smg"
             good-going="fighter" bad-going="infantry"/>
  <kills name="smg" always="all" except="tanks"/>
  <phase name="weather" step="5" text="Weather"/>
  <reminder name="night" topic="shoot" text="Ranges are halved at night."/>
</houserules>
