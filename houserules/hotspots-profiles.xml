<?xml version="1.0" encoding="UTF-8"?>
<!--
  Unit profiles for Hotspots. THESE FIGURES ARE ADJUTANT'S OWN, and have not been play-tested: the
  core rules refer to profiles, but print none.

  To use them: <orbat rules="hotspots" houserules="hotspots-profiles.xml">. To change them, copy
  this file beside your OB. The pre-game rolls give units called guerilla, infantry and pd.
-->
<houserules version="1" rules="hotspots" name="Adjutant's own profiles">
  <profile id="pd" name="People's defence" domain="land" cost="2" attack="3" move="2" save="4" symbol="infantry" origin="ruling"/>
  <profile id="guerilla" domain="land" cost="4" attack="4" anti-air="2" move="3" save="6" origin="ruling"/>
  <profile id="infantry" domain="land" cost="6" attack="5" anti-air="3" move="3" save="6" origin="ruling"/>
  <profile id="engineer" domain="land" cost="8" attack="4" anti-air="2" move="3" save="5" engineer="yes" origin="ruling"/>
  <profile id="armoured-car" domain="land" cost="10" attack="5" anti-air="3" move="7" save="5" symbol="scout" origin="ruling"/>
  <profile id="apc" name="Mechanised infantry" domain="land" cost="14" attack="6" anti-air="3" move="5" save="6" symbol="mechanised" origin="ruling"/>
  <profile id="tank" domain="land" cost="20" attack="8" anti-air="2" move="4" save="7" origin="ruling"/>
  <profile id="artillery" domain="land" cost="18" attack="7" move="2" save="4" range="4" origin="ruling"/>
  <profile id="flak" domain="land" cost="10" attack="4" anti-air="6" move="3" save="4" symbol="anti-air" origin="ruling"/>
  <profile id="sam" name="Surface-to-air missiles" domain="land" cost="18" anti-air="8" move="3" save="4" range="3" symbol="anti-air" origin="ruling"/>

  <profile id="helicopter" domain="air" cost="24" attack="7" anti-air="3" move="10" save="5" origin="ruling"/>
  <profile id="fighter" domain="air" cost="30" attack="5" anti-air="8" move="24" save="7" fixed-wing="yes" origin="ruling"/>
  <profile id="bomber" domain="air" cost="32" attack="9" anti-air="3" move="18" save="6" fixed-wing="yes" origin="ruling"/>
  <profile id="jump-jet" domain="air" cost="36" attack="7" anti-air="6" move="16" save="6" origin="ruling"/>

  <profile id="patrol-boat" domain="sea" cost="10" attack="5" anti-air="3" move="7" save="5" origin="ruling"/>
  <profile id="frigate" domain="sea" cost="34" attack="8" anti-air="7" move="5" save="8" range="3" origin="ruling"/>
</houserules>
