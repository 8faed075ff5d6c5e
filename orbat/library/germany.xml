<?xml version="1.0" encoding="UTF-8"?>
<!--
  German units of 1944: typical, not exact. A stand is about a platoon, or a battery of guns.
  The infantry and artillery are those of an infantry division.
  Each formation is complete by itself. Morale 8 is only a place to start.
-->
<orbat version="1" name="German building blocks, 1944" year="1944">
  <side id="german" name="German">
    <formation id="DEI" name="Grenadier Battalion" level="battalion" arm="infantry" nation="Germany" morale="8">
      <stand kind="command"/>
      <company id="DEI.C1" name="1st Company">
        <stand kind="command"/>
        <stand name="Rifle platoon" kind="infantry" count="3"/>
      </company>
      <company id="DEI.C2" name="2nd Company" like="DEI.C1"/>
      <company id="DEI.C3" name="3rd Company" like="DEI.C1"/>
      <company id="DEI.C4" name="4th Company">
        <stand kind="command"/>
        <stand name="Heavy machine guns" kind="weapon" count="2"/>
      </company>
      <battery id="DEI.MOR" name="Mortar Platoon">
        <stand name="8cm mortar" kind="mortar"/>
      </battery>
      <battery id="DEI.HMOR" name="Heavy Mortar Platoon">
        <stand name="12cm mortar" kind="mortar"/>
      </battery>
    </formation>
    <formation id="DET" name="Panzer Battalion" level="battalion" arm="armour" nation="Germany" morale="8">
      <stand name="Panzer IV" kind="command" mount="afv"/>
      <stand name="Flak platoon" kind="aa-gun" mount="afv" armour="weak"/>
      <company id="DET.C1" name="1st Company">
        <stand name="Panzer IV" kind="command" mount="afv"/>
        <stand name="Panzer IV" kind="afv" count="3"/>
      </company>
      <company id="DET.C2" name="2nd Company" like="DET.C1"/>
      <company id="DET.C3" name="3rd Company" like="DET.C1"/>
      <company id="DET.C4" name="4th Company" like="DET.C1"/>
    </formation>
    <formation id="DEA" name="Artillery Regiment" level="regiment" arm="artillery" nation="Germany" morale="8">
      <stand kind="command"/>
      <stand kind="staff"/>
      <formation id="DEA.I" name="I Battalion" level="battalion" arm="artillery">
        <stand kind="command-fo"/>
        <battery id="DEA.I.B1" name="1st Battery">
          <stand name="Observer" kind="fo"/>
          <stand name="10.5cm howitzer" kind="gun"/>
        </battery>
        <battery id="DEA.I.B2" name="2nd Battery" like="DEA.I.B1"/>
        <battery id="DEA.I.B3" name="3rd Battery" like="DEA.I.B1"/>
      </formation>
      <formation id="DEA.II" name="II Battalion" level="battalion" like="DEA.I" arm="artillery"/>
      <formation id="DEA.III" name="III Battalion" level="battalion" like="DEA.I" arm="artillery"/>
      <formation id="DEA.IV" name="IV Battalion" level="battalion" arm="artillery">
        <stand kind="command-fo"/>
        <battery id="DEA.IV.B1" name="1st Battery">
          <stand name="Observer" kind="fo"/>
          <stand name="15cm howitzer" kind="gun"/>
        </battery>
        <battery id="DEA.IV.B2" name="2nd Battery" like="DEA.IV.B1"/>
        <battery id="DEA.IV.B3" name="3rd Battery" like="DEA.IV.B1"/>
      </formation>
    </formation>
  </side>
</orbat>
