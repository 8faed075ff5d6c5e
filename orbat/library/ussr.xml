<?xml version="1.0" encoding="UTF-8"?>
<!--
  Soviet units of 1943: typical, not exact. A stand is about a platoon, or a battery of guns.
  The infantry and artillery are those of a rifle division.
  Each formation is complete by itself. Morale 8 is only a place to start.
-->
<orbat version="1" name="Soviet building blocks, 1943" year="1943">
  <side id="soviet" name="Soviet">
    <formation id="SUI" name="Rifle Battalion" level="battalion" arm="infantry" nation="USSR" morale="8">
      <stand kind="command"/>
      <stand name="45mm gun" kind="at-gun"/>
      <stand name="Anti-tank rifles" kind="weapon"/>
      <company id="SUI.C1" name="1st Company">
        <stand kind="command"/>
        <stand name="Rifle platoon" kind="infantry" count="3"/>
      </company>
      <company id="SUI.C2" name="2nd Company" like="SUI.C1"/>
      <company id="SUI.C3" name="3rd Company" like="SUI.C1"/>
      <company id="SUI.MG" name="Machine-gun Company">
        <stand kind="command"/>
        <stand name="Maxim machine guns" kind="weapon" count="2"/>
      </company>
      <battery id="SUI.MOR" name="Mortar Company">
        <stand name="82mm mortar" kind="mortar" count="2"/>
      </battery>
    </formation>
    <formation id="SUT" name="Tank Regiment" level="regiment" arm="armour" nation="USSR" morale="8">
      <stand name="T-34" kind="command" mount="afv"/>
      <company id="SUT.C1" name="1st Company">
        <stand name="T-34" kind="command" mount="afv"/>
        <stand name="T-34" kind="afv"/>
      </company>
      <company id="SUT.C2" name="2nd Company" like="SUT.C1"/>
      <company id="SUT.C3" name="3rd Company" like="SUT.C1"/>
      <company id="SUT.LT" name="Light Tank Company">
        <stand name="T-70" kind="command" mount="afv" armour="weak"/>
        <stand name="T-70" kind="afv" armour="weak"/>
      </company>
    </formation>
    <formation id="SUA" name="Artillery Regiment" level="regiment" arm="artillery" nation="USSR" morale="8">
      <stand kind="command"/>
      <stand kind="staff"/>
      <formation id="SUA.I" name="I Battalion" level="battalion" arm="artillery">
        <stand kind="command-fo"/>
        <battery id="SUA.I.B1" name="1st Battery">
          <stand name="Observer" kind="fo"/>
          <stand name="76mm ZiS-3" kind="gun"/>
        </battery>
        <battery id="SUA.I.B2" name="2nd Battery" like="SUA.I.B1"/>
        <battery id="SUA.I.HOW" name="Howitzer Battery">
          <stand name="Observer" kind="fo"/>
          <stand name="122mm howitzer" kind="gun"/>
        </battery>
      </formation>
      <formation id="SUA.II" name="II Battalion" level="battalion" like="SUA.I" arm="artillery"/>
      <formation id="SUA.III" name="III Battalion" level="battalion" arm="artillery">
        <stand kind="command-fo"/>
        <battery id="SUA.III.B1" name="1st Battery">
          <stand name="Observer" kind="fo"/>
          <stand name="76mm ZiS-3" kind="gun"/>
        </battery>
        <battery id="SUA.III.HOW" name="Howitzer Battery">
          <stand name="Observer" kind="fo"/>
          <stand name="122mm howitzer" kind="gun"/>
        </battery>
      </formation>
    </formation>
  </side>
</orbat>
