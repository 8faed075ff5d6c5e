<?xml version="1.0" encoding="UTF-8"?>
<!--
  Hotspots from the first step: two sides with no colour, map, mission or forces. The to-do list
  leads through the set-up. The unit profiles are Adjutant's own.
-->
<orbat version="1" rules="hotspots" name="Hotspots from scratch" houserules="hotspots-profiles.xml">
  <side id="north" name="North">
    <formation id="N" name="Defending force" force="defending"/>
    <formation id="NX" name="Invading force" force="invading"/>
  </side>
  <side id="south" name="South">
    <formation id="S" name="Defending force" force="defending"/>
    <formation id="SX" name="Invading force" force="invading"/>
  </side>
</orbat>
