<?xml version="1.0" encoding="UTF-8"?>
<!--
  Italian units of 1941: typical, not exact. A stand is about a platoon, or a battery of guns.
  The tanks are those of an armoured division in North Africa.
  Each formation is complete by itself. Morale 8 is only a place to start.
-->
<orbat version="1" name="Italian building blocks, 1941" year="1941">
  <side id="italian" name="Italian">
    <formation id="ITI" name="Infantry Battalion" level="battalion" arm="infantry" nation="Italy" morale="8">
      <stand kind="command"/>
      <company id="ITI.C1" name="1st Company">
        <stand kind="command"/>
        <stand name="Rifle platoon" kind="infantry" count="3"/>
      </company>
      <company id="ITI.C2" name="2nd Company" like="ITI.C1"/>
      <company id="ITI.C3" name="3rd Company" like="ITI.C1"/>
      <company id="ITI.SP" name="Support Company">
        <stand kind="command"/>
        <stand name="Machine guns" kind="weapon" count="2"/>
        <stand name="45mm mortars" kind="weapon" count="2"/>
      </company>
    </formation>
    <formation id="ITT" name="Medium Tank Battalion" level="battalion" arm="armour" nation="Italy" morale="8">
      <stand name="M13/40" kind="command" mount="afv"/>
      <company id="ITT.C1" name="1st Company">
        <stand name="M13/40" kind="command" mount="afv"/>
        <stand name="M13/40" kind="afv" count="2"/>
      </company>
      <company id="ITT.C2" name="2nd Company" like="ITT.C1"/>
      <company id="ITT.C3" name="3rd Company" like="ITT.C1"/>
    </formation>
    <formation id="ITA" name="Divisional Artillery Regiment" level="regiment" arm="artillery" nation="Italy" morale="8">
      <stand kind="command"/>
      <stand kind="staff"/>
      <stand name="20mm gun" kind="aa-gun" count="2"/>
      <formation id="ITA.I" name="I Group" level="battalion" arm="artillery">
        <stand kind="command-fo"/>
        <battery id="ITA.I.B1" name="1st Battery">
          <stand name="Observer" kind="fo"/>
          <stand name="100/17 howitzer" kind="gun"/>
        </battery>
        <battery id="ITA.I.B2" name="2nd Battery" like="ITA.I.B1"/>
        <battery id="ITA.I.B3" name="3rd Battery" like="ITA.I.B1"/>
      </formation>
      <formation id="ITA.II" name="II Group" level="battalion" arm="artillery">
        <stand kind="command-fo"/>
        <battery id="ITA.II.B1" name="1st Battery">
          <stand name="Observer" kind="fo"/>
          <stand name="75/27 gun" kind="gun"/>
        </battery>
        <battery id="ITA.II.B2" name="2nd Battery" like="ITA.II.B1"/>
        <battery id="ITA.II.B3" name="3rd Battery" like="ITA.II.B1"/>
      </formation>
      <formation id="ITA.III" name="III Group" level="battalion" like="ITA.II" arm="artillery"/>
    </formation>
  </side>
</orbat>
