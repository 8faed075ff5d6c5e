<?xml version="1.0" encoding="UTF-8"?>
<!-- Every attribute of a HOTT WW2 OB of version 1. Never edit this file. -->
<orbat version="1" rules="hott" name="Frozen" year="1944" houserules="hott-houserules-v1.xml">
  <side id="allies" name="Allies" nation="UK" morale="8" training="veteran" commander="poor" player="North">
    <formation id="A" name="First" level="division" arm="armour" printed="20 18">
      <stand kind="hq" host="A.2"/>
      <stand kind="heavy-tank" options="heavy-tank medium-tank" name="Tanks" training="militia"/>
      <stand kind="infantry" count="2"/>
      <stand kind="truck" carries="A.3"/>
      <stand id="M" kind="mines" field="the ford"/>
    </formation>
    <formation id="B" like="A" commander="superior" arrives="2"/>
  </side>
</orbat>
