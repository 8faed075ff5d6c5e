<?xml version="1.0" encoding="UTF-8"?>
<!--
  The brickworks: an invented action in the Netherlands, October 1944.

  Two British rifle companies must clear a brickworks that overlooks the canal road. They have
  plenty of artillery, and tanks from turn 2. One German company holds the kilns, with a howitzer
  battery behind it and a few tanks in the drying sheds.

  This is the OB to learn from. The examples in the command help use its ids, and tutorial.txt
  plays two turns of it. Each feature of the format has a comment where it first appears.
-->
<orbat xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="orbat.xsd"
       version="1" name="The brickworks" year="1944">

  <!-- nation, morale, training and player pass down to every stand that does not give its own. -->
  <side id="british" name="British" nation="UK" morale="8" training="regular" player="Attacker">
    <formation id="BDE" name="Infantry Brigade Group" level="brigade" arm="infantry">
      <!-- A command stand directly in a formation is its HQ. -->
      <stand kind="command" name="Brigadier"/>

      <formation id="1BN" name="1st Battalion" level="battalion" arm="infantry">
        <stand kind="command" name="Battalion commander" morale="9"/>
        <!-- Stands without an id are numbered in their unit: these are A.1 to A.4. -->
        <company id="A" name="A Company">
          <stand kind="command" name="Company commander"/>
          <stand kind="infantry" name="Rifle platoon" count="3"/>
        </company>
        <!-- like copies the stands of A, as B.1 to B.4. -->
        <company id="B" name="B Company" like="A" morale="7" training="green"/>
        <company id="S" name="Support Company">
          <stand kind="command" name="Company commander"/>
          <stand id="M1" kind="mortar" name="3-inch mortar"/>
        </company>
        <!-- Placed here, P can be called by the battalion's commanders. It still belongs to FD. -->
        <battery id="P" name="P Battery" regiment="FD">
          <stand kind="gun" name="25-pounder" count="2"/>
        </battery>
        <!-- In a company of his own, the observer shares nobody's morale. -->
        <company id="OP" name="Observation Post">
          <stand id="FOO" kind="fo" name="Forward observer" batteries="P"/>
        </company>
      </formation>

      <!-- A reserve: it does nothing, and is not counted, before turn 2. -->
      <company id="SQN" name="Tank Squadron" arrives="2">
        <stand kind="command" mount="afv" name="Churchill VII"/>
        <stand kind="afv" name="Churchill IV" count="2"/>
      </company>

      <!-- arm="artillery" makes a regiment, which a caller of one battery may call whole. -->
      <formation id="FD" name="Field Regiment" level="battalion" arm="artillery">
        <stand kind="command-fo" name="Regimental commander"/>
        <battery id="Q" name="Q Battery">
          <stand kind="gun" name="25-pounder" count="2"/>
        </battery>
        <battery id="R" name="R Battery" like="Q"/>
      </formation>

      <!-- Guns in general support join a regiment's fire, at longer odds. -->
      <formation id="MED" name="Medium Regiment" level="battalion" arm="artillery" support="general">
        <battery id="X" name="X Battery">
          <stand kind="gun" name="5.5-inch gun" count="2"/>
        </battery>
        <battery id="Y" name="Y Battery" like="X"/>
      </formation>
    </formation>
  </side>

  <side id="german" name="German" nation="Germany" morale="8" training="experienced" player="Defender">
    <formation id="KG" name="Kampfgruppe" level="battalion" arm="infantry">
      <stand kind="command" name="Kommandeur"/>
      <company id="K1" name="1. Kompanie">
        <stand kind="command" name="Kompanieführer"/>
        <stand kind="infantry" name="Grenadiere" count="2"/>
        <stand kind="weapon" name="MG 42"/>
      </company>
      <battery id="H" name="Haubitz-Batterie">
        <stand kind="gun" name="10,5 cm leFH 18"/>
      </battery>
      <!-- armour and armament decide how much an AFV frightens the enemy. -->
      <company id="PZ" name="Panzer-Kompanie" morale="9" training="veteran">
        <stand kind="command" mount="afv" name="Panzer IV H"/>
        <stand kind="afv" name="Panzer IV H"/>
        <stand kind="afv" name="SdKfz 251/1" armour="weak" armament="mg"/>
      </company>
    </formation>
  </side>
</orbat>
