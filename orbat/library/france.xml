<?xml version="1.0" encoding="UTF-8"?>
<!--
  French units of 1940: typical, not exact. A stand is about a platoon, or a battery of guns.
  The infantry and artillery are those of an infantry division.
  Each formation is complete by itself. Morale 8 is only a place to start.
-->
<orbat version="1" name="French building blocks, 1940" year="1940">
  <side id="french" name="French">
    <formation id="FRI" name="Infantry Battalion" level="battalion" arm="infantry" nation="France" morale="8">
      <stand kind="command"/>
      <company id="FRI.C1" name="1st Company">
        <stand kind="command"/>
        <stand name="Rifle platoon" kind="infantry" count="4"/>
      </company>
      <company id="FRI.C2" name="2nd Company" like="FRI.C1"/>
      <company id="FRI.C3" name="3rd Company" like="FRI.C1"/>
      <company id="FRI.CA" name="Support Company">
        <stand kind="command"/>
        <stand name="Hotchkiss machine guns" kind="weapon" count="4"/>
        <stand name="25mm gun" kind="at-gun"/>
      </company>
      <battery id="FRI.MOR" name="Mortar Section">
        <stand name="81mm mortar" kind="mortar"/>
      </battery>
    </formation>
    <formation id="FRT" name="Tank Battalion" level="battalion" arm="armour" nation="France" morale="8">
      <stand kind="command" mount="vehicle"/>
      <company id="FRT.C1" name="1st Company">
        <stand name="Renault R35" kind="command" mount="afv"/>
        <stand name="Renault R35" kind="afv" count="2"/>
      </company>
      <company id="FRT.C2" name="2nd Company" like="FRT.C1"/>
      <company id="FRT.C3" name="3rd Company" like="FRT.C1"/>
    </formation>
    <formation id="FRA" name="Divisional Artillery Regiment" level="regiment" arm="artillery" nation="France" morale="8">
      <stand kind="command"/>
      <stand kind="staff"/>
      <formation id="FRA.I" name="I Group" level="battalion" arm="artillery">
        <stand kind="command-fo"/>
        <battery id="FRA.I.B1" name="1st Battery">
          <stand name="Observer" kind="fo"/>
          <stand name="75mm gun" kind="gun"/>
        </battery>
        <battery id="FRA.I.B2" name="2nd Battery" like="FRA.I.B1"/>
        <battery id="FRA.I.B3" name="3rd Battery" like="FRA.I.B1"/>
      </formation>
      <formation id="FRA.II" name="II Group" level="battalion" like="FRA.I" arm="artillery"/>
      <formation id="FRA.III" name="III Group" level="battalion" like="FRA.I" arm="artillery"/>
    </formation>
  </side>
</orbat>
