<?xml version="1.0" encoding="UTF-8"?>
<!--
  American units of 1944: typical, not exact. A stand is about a platoon, or a battery of guns.
  The artillery battalion is what the call table means by a regiment.
  Each formation is complete by itself. Morale 8 is only a place to start.
-->
<orbat version="1" name="American building blocks, 1944" year="1944">
  <side id="american" name="American">
    <formation id="USI" name="Infantry Battalion" level="battalion" arm="infantry" nation="USA" morale="8">
      <stand kind="command"/>
      <stand name="57mm gun" kind="at-gun"/>
      <company id="USI.A" name="A Company">
        <stand kind="command"/>
        <stand name="Rifle platoon" kind="infantry" count="3"/>
        <stand name="Weapons platoon" kind="weapon"/>
      </company>
      <company id="USI.B" name="B Company" like="USI.A"/>
      <company id="USI.C" name="C Company" like="USI.A"/>
      <company id="USI.D" name="D Company">
        <stand kind="command"/>
        <stand name="Heavy machine guns" kind="weapon" count="2"/>
      </company>
      <battery id="USI.MOR" name="Mortar Platoon">
        <stand name="81mm mortar" kind="mortar"/>
      </battery>
    </formation>
    <formation id="UST" name="Tank Battalion" level="battalion" arm="armour" nation="USA" morale="8">
      <stand name="M4 Sherman" kind="command" mount="afv"/>
      <company id="UST.A" name="A Company">
        <stand name="M4 Sherman" kind="command" mount="afv"/>
        <stand name="M4 Sherman" kind="afv" count="2"/>
      </company>
      <company id="UST.B" name="B Company" like="UST.A"/>
      <company id="UST.C" name="C Company" like="UST.A"/>
      <company id="UST.D" name="D Company">
        <stand name="M5 Stuart" kind="command" mount="afv" armour="weak"/>
        <stand name="M5 Stuart" kind="afv" count="2" armour="weak"/>
      </company>
      <battery id="UST.AG" name="Assault Gun Platoon">
        <stand name="M4 with 105mm howitzer" kind="gun" mount="afv"/>
      </battery>
      <battery id="UST.MOR" name="Mortar Platoon">
        <stand name="81mm mortar in a half-track" kind="mortar" mount="afv" armour="weak"/>
      </battery>
    </formation>
    <formation id="USA" name="Field Artillery Battalion" level="battalion" arm="artillery" nation="USA" morale="8">
      <stand kind="command-fo"/>
      <stand name="Fire direction centre" kind="staff"/>
      <battery id="USA.A" name="A Battery">
        <stand name="Observer" kind="fo"/>
        <stand name="105mm howitzer" kind="gun"/>
      </battery>
      <battery id="USA.B" name="B Battery" like="USA.A"/>
      <battery id="USA.C" name="C Battery" like="USA.A"/>
    </formation>
  </side>
</orbat>
