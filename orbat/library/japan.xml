<?xml version="1.0" encoding="UTF-8"?>
<!--
  Japanese units of 1942: typical, not exact. A stand is about a platoon, or a battery of guns.
  The infantry and artillery are those of a standard division.
  Each formation is complete by itself. Morale 8 is only a place to start.
-->
<orbat version="1" name="Japanese building blocks, 1942" year="1942">
  <side id="japanese" name="Japanese">
    <formation id="JPI" name="Infantry Battalion" level="battalion" arm="infantry" nation="Japan" morale="8">
      <stand kind="command"/>
      <company id="JPI.C1" name="1st Company">
        <stand kind="command"/>
        <stand name="Rifle platoon" kind="infantry" count="3"/>
      </company>
      <company id="JPI.C2" name="2nd Company" like="JPI.C1"/>
      <company id="JPI.C3" name="3rd Company" like="JPI.C1"/>
      <company id="JPI.C4" name="4th Company" like="JPI.C1"/>
      <company id="JPI.MG" name="Machine-gun Company">
        <stand kind="command"/>
        <stand name="Type 92 machine guns" kind="weapon" count="2"/>
      </company>
      <battery id="JPI.GUN" name="Battalion Gun Platoon">
        <stand name="70mm gun" kind="battalion-gun"/>
      </battery>
    </formation>
    <formation id="JPT" name="Tank Regiment" level="battalion" arm="armour" nation="Japan" morale="8">
      <stand name="Type 97 Chi-Ha" kind="command" mount="afv"/>
      <company id="JPT.C1" name="1st Company">
        <stand name="Type 95 Ha-Go" kind="command" mount="afv" armour="weak"/>
        <stand name="Type 95 Ha-Go" kind="afv" count="2" armour="weak"/>
      </company>
      <company id="JPT.C2" name="2nd Company">
        <stand name="Type 97 Chi-Ha" kind="command" mount="afv"/>
        <stand name="Type 97 Chi-Ha" kind="afv" count="2"/>
      </company>
      <company id="JPT.C3" name="3rd Company" like="JPT.C2"/>
      <company id="JPT.C4" name="4th Company" like="JPT.C2"/>
    </formation>
    <formation id="JPA" name="Field Artillery Regiment" level="regiment" arm="artillery" nation="Japan" morale="8">
      <stand kind="command"/>
      <stand kind="staff"/>
      <formation id="JPA.I" name="I Battalion" level="battalion" arm="artillery">
        <stand kind="command-fo"/>
        <battery id="JPA.I.B1" name="1st Battery">
          <stand name="Observer" kind="fo"/>
          <stand name="75mm gun" kind="gun"/>
        </battery>
        <battery id="JPA.I.B2" name="2nd Battery" like="JPA.I.B1"/>
        <battery id="JPA.I.B3" name="3rd Battery" like="JPA.I.B1"/>
      </formation>
      <formation id="JPA.II" name="II Battalion" level="battalion" like="JPA.I" arm="artillery"/>
      <formation id="JPA.III" name="III Battalion" level="battalion" like="JPA.I" arm="artillery"/>
    </formation>
  </side>
</orbat>
