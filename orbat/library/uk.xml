<?xml version="1.0" encoding="UTF-8"?>
<!--
  British units of 1944: typical, not exact. A stand is about a platoon, or a battery of guns.
  North-west Europe. A field battery has two troops, and so two gun stands.
  Each formation is complete by itself. Morale 8 is only a place to start.
-->
<orbat version="1" name="British building blocks, 1944" year="1944">
  <side id="british" name="British">
    <formation id="UKI" name="Infantry Battalion" level="battalion" arm="infantry" nation="UK" morale="8">
      <stand kind="command"/>
      <company id="UKI.A" name="A Company">
        <stand kind="command"/>
        <stand name="Rifle platoon" kind="infantry" count="3"/>
      </company>
      <company id="UKI.B" name="B Company" like="UKI.A"/>
      <company id="UKI.C" name="C Company" like="UKI.A"/>
      <company id="UKI.D" name="D Company" like="UKI.A"/>
      <company id="UKI.SP" name="Support Company">
        <stand kind="command"/>
        <stand name="Carrier platoon" kind="afv" armament="mg" armour="weak"/>
        <stand name="6-pounder" kind="at-gun"/>
        <stand name="Pioneer platoon" kind="infantry"/>
      </company>
      <battery id="UKI.MOR" name="Mortar Platoon">
        <stand name="3-inch mortar" kind="mortar"/>
      </battery>
    </formation>
    <formation id="UKT" name="Armoured Regiment" level="battalion" arm="armour" nation="UK" morale="8">
      <stand name="Sherman" kind="command" mount="afv"/>
      <company id="UKT.A" name="A Squadron">
        <stand name="Sherman" kind="command" mount="afv"/>
        <stand name="Sherman" kind="afv" count="2"/>
        <stand name="Sherman Firefly" kind="afv"/>
      </company>
      <company id="UKT.B" name="B Squadron" like="UKT.A"/>
      <company id="UKT.C" name="C Squadron" like="UKT.A"/>
      <company id="UKT.REC" name="Reconnaissance Troop">
        <stand name="Stuart" kind="command" mount="afv" armour="weak"/>
        <stand name="Stuart" kind="afv" armour="weak"/>
      </company>
    </formation>
    <formation id="UKA" name="Field Regiment" level="regiment" arm="artillery" nation="UK" morale="8">
      <stand kind="command-fo"/>
      <stand kind="staff"/>
      <battery id="UKA.P" name="P Battery">
        <stand name="Observer" kind="fo"/>
        <stand name="25-pounder" kind="gun" count="2"/>
      </battery>
      <battery id="UKA.Q" name="Q Battery" like="UKA.P"/>
      <battery id="UKA.R" name="R Battery" like="UKA.P"/>
    </formation>
  </side>
</orbat>
