<?xml version="1.0" encoding="UTF-8"?>
<!-- Frozen: every feature of a version 1 Hotspots OB. Never change this file. -->
<orbat version="1" rules="hotspots" name="Frozen" year="1995" mission="border-skirmish"
       houserules="hotspots-houserules-v1.xml">
  <profile id="sapper" name="Sappers" domain="land" cost="8" attack="4" anti-air="2" move="3" save="5"
           range="2" engineer="yes" symbol="infantry"/>
  <side id="red" name="Red" colour="rust" map="Delta" islands="yes" secret-mission="raid" nation="Any">
    <formation id="R" force="defending" level="brigade" arm="infantry" morale="8" player="Host">
      <stand id="RHQ" kind="hq" revealed="yes"/>
      <stand id="E" kind="sapper" count="2"/>
      <stand id="AF" kind="airfield"/>
      <stand id="BR" kind="bridge"/>
      <stand id="F" kind="false"/>
    </formation>
  </side>
  <side id="blue" colour="blue">
    <formation id="B" force="invading">
      <stand id="BHQ" kind="hq"/>
      <company id="A" training="regular">
        <stand id="J" kind="jet" grounded="yes"/>
        <stand id="LATE" kind="sapper" arrives="2"/>
      </company>
    </formation>
  </side>
</orbat>
