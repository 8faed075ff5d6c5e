<?xml version="1.0" encoding="UTF-8"?>
<!--
  Finnish units of 1944: typical, not exact. A stand is about a platoon, or a battery of guns.
  The tanks are those of the Armoured Division, most of them captured.
  Each formation is complete by itself. Morale 8 is only a place to start.
-->
<orbat version="1" name="Finnish building blocks, 1944" year="1944">
  <side id="finnish" name="Finnish">
    <formation id="FII" name="Infantry Battalion" level="battalion" arm="infantry" nation="Finland" morale="8">
      <stand kind="command"/>
      <stand name="Jaeger platoon" kind="infantry"/>
      <company id="FII.C1" name="1st Company">
        <stand kind="command"/>
        <stand name="Rifle platoon" kind="infantry" count="4"/>
      </company>
      <company id="FII.C2" name="2nd Company" like="FII.C1"/>
      <company id="FII.C3" name="3rd Company" like="FII.C1"/>
      <company id="FII.MG" name="Machine-gun Company">
        <stand kind="command"/>
        <stand name="Maxim machine guns" kind="weapon" count="3"/>
      </company>
      <battery id="FII.MOR" name="Mortar Platoon">
        <stand name="81mm mortar" kind="mortar"/>
      </battery>
    </formation>
    <formation id="FIT" name="Tank Battalion" level="battalion" arm="armour" nation="Finland" morale="8">
      <stand name="T-26" kind="command" mount="afv" armour="weak"/>
      <company id="FIT.C1" name="1st Company">
        <stand name="T-26" kind="command" mount="afv" armour="weak"/>
        <stand name="T-26" kind="afv" count="2" armour="weak"/>
      </company>
      <company id="FIT.C2" name="2nd Company" like="FIT.C1"/>
      <company id="FIT.C3" name="3rd Company">
        <stand name="T-34" kind="command" mount="afv"/>
        <stand name="T-28" kind="afv"/>
      </company>
    </formation>
    <formation id="FIA" name="Field Artillery Regiment" level="regiment" arm="artillery" nation="Finland" morale="8">
      <stand kind="command-fo"/>
      <stand kind="staff"/>
      <battery id="FIA.B1" name="1st Battery">
        <stand name="Observer" kind="fo"/>
        <stand name="76mm gun" kind="gun"/>
      </battery>
      <battery id="FIA.B2" name="2nd Battery" like="FIA.B1"/>
      <battery id="FIA.B4" name="4th Battery" like="FIA.B1"/>
      <battery id="FIA.B5" name="5th Battery" like="FIA.B1"/>
      <battery id="FIA.B7" name="7th Battery" like="FIA.B1"/>
      <battery id="FIA.B8" name="8th Battery" like="FIA.B1"/>
      <battery id="FIA.B3" name="3rd Battery">
        <stand name="Observer" kind="fo"/>
        <stand name="122mm howitzer" kind="gun"/>
      </battery>
      <battery id="FIA.B6" name="6th Battery" like="FIA.B3"/>
      <battery id="FIA.B9" name="9th Battery" like="FIA.B3"/>
    </formation>
  </side>
</orbat>
