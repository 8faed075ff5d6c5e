<?xml version="1.0" encoding="UTF-8"?>
<!-- A small game of Hotspots with one of everything. The figures are made up for the tests. -->
<orbat version="1" rules="hotspots" name="The ford">
  <profile id="pd" domain="land" cost="2" attack="3" move="2" save="4"/>
  <profile id="guerilla" domain="land" cost="4" attack="4" anti-air="2" move="3" save="6"/>
  <profile id="infantry" domain="land" cost="6" attack="5" anti-air="3" move="3" save="6"/>
  <profile id="engineer" domain="land" cost="8" attack="4" move="3" save="5" engineer="yes"/>
  <profile id="tank" domain="land" cost="20" attack="8" anti-air="2" move="4" save="7"/>
  <profile id="artillery" domain="land" cost="18" attack="7" move="2" save="4" range="4"/>
  <profile id="helicopter" domain="air" cost="24" attack="7" anti-air="3" move="10" save="5"/>
  <profile id="jet" domain="air" cost="30" attack="6" anti-air="8" move="40" save="7" fixed-wing="yes"/>
  <profile id="boat" domain="sea" cost="10" attack="5" anti-air="4" move="6" save="5"/>
  <side id="red" name="Redland" colour="red">
    <formation id="R" name="Home army" force="defending">
      <stand id="RHQ" kind="hq"/>
      <stand id="E1" kind="engineer"/>
      <stand id="AF" kind="airfield"/>
      <stand id="G1" kind="artillery"/>
      <stand id="F1" kind="false"/>
    </formation>
    <formation id="RX" name="Shock group" force="invading">
      <stand id="T1" kind="tank"/>
      <stand id="I1" kind="infantry"/>
      <stand id="J1" kind="jet"/>
    </formation>
  </side>
  <side id="blue" name="Blueland" colour="blue">
    <formation id="B" name="Territorials" force="defending">
      <stand id="BHQ" kind="hq"/>
      <stand id="I2" kind="infantry"/>
      <stand id="S2" kind="boat"/>
      <stand id="F2" kind="false"/>
    </formation>
    <formation id="BX" name="Raiders" force="invading">
      <stand id="T2" kind="tank"/>
      <stand id="E2" kind="engineer"/>
      <stand id="H2" kind="helicopter"/>
    </formation>
  </side>
</orbat>
