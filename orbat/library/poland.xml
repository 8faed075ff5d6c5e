<?xml version="1.0" encoding="UTF-8"?>
<!--
  Polish units of 1939: typical, not exact. A stand is about a platoon, or a battery of guns.
  For Poles who served with the British or the Soviets, start from their blocks.
  Each formation is complete by itself. Morale 8 is only a place to start.
-->
<orbat version="1" name="Polish building blocks, 1939" year="1939">
  <side id="polish" name="Polish">
    <formation id="PLI" name="Infantry Battalion" level="battalion" arm="infantry" nation="Poland" morale="8">
      <stand kind="command"/>
      <company id="PLI.C1" name="1st Company">
        <stand kind="command"/>
        <stand name="Rifle platoon" kind="infantry" count="3"/>
      </company>
      <company id="PLI.C2" name="2nd Company" like="PLI.C1"/>
      <company id="PLI.C3" name="3rd Company" like="PLI.C1"/>
      <company id="PLI.MG" name="Machine-gun Company">
        <stand kind="command"/>
        <stand name="Heavy machine guns" kind="weapon" count="3"/>
      </company>
      <battery id="PLI.MOR" name="Mortar Platoon">
        <stand name="81mm mortar" kind="mortar"/>
      </battery>
    </formation>
    <formation id="PLT" name="Light Tank Battalion" level="battalion" arm="armour" nation="Poland" morale="8">
      <stand name="7TP" kind="command" mount="afv" armour="weak"/>
      <company id="PLT.C1" name="1st Company">
        <stand name="7TP" kind="command" mount="afv" armour="weak"/>
        <stand name="7TP" kind="afv" count="2" armour="weak"/>
      </company>
      <company id="PLT.C2" name="2nd Company" like="PLT.C1"/>
      <company id="PLT.C3" name="3rd Company" like="PLT.C1"/>
    </formation>
    <formation id="PLA" name="Light Artillery Regiment" level="regiment" arm="artillery" nation="Poland" morale="8">
      <stand kind="command"/>
      <stand kind="staff"/>
      <formation id="PLA.I" name="I Battalion" level="battalion" arm="artillery">
        <stand kind="command-fo"/>
        <battery id="PLA.I.B1" name="1st Battery">
          <stand name="Observer" kind="fo"/>
          <stand name="75mm gun" kind="gun"/>
        </battery>
        <battery id="PLA.I.B2" name="2nd Battery" like="PLA.I.B1"/>
        <battery id="PLA.I.B3" name="3rd Battery" like="PLA.I.B1"/>
      </formation>
      <formation id="PLA.II" name="II Battalion" level="battalion" like="PLA.I" arm="artillery"/>
      <formation id="PLA.III" name="III Battalion" level="battalion" arm="artillery">
        <stand kind="command-fo"/>
        <battery id="PLA.III.B1" name="1st Battery">
          <stand name="Observer" kind="fo"/>
          <stand name="100mm howitzer" kind="gun"/>
        </battery>
        <battery id="PLA.III.B2" name="2nd Battery" like="PLA.III.B1"/>
        <battery id="PLA.III.B3" name="3rd Battery" like="PLA.III.B1"/>
      </formation>
    </formation>
  </side>
</orbat>
