<?xml version="1.0" encoding="UTF-8"?>
<!--
  An invented club's file, to copy. It holds only what differs from cdbob.xml.
  Keep yours beside your OB, and name it there: <orbat houserules="our-club.xml">.
-->
<houserules version="1" rules="cdbob">
  <!-- Change a setting. -->
  <setting name="rally-result" value="one-step"/>

  <!-- Change part of a row: the Japanese may call the regiment. -->
  <calls name="japan" regiment="2" observer="4"/>

  <!-- Add rows. The modifier is then typed by name: morale A flanked -->
  <modifier name="flanked" value="-1" reason="fire from the flank"/>
  <training name="militia"/>
  <chit name="dig-in"/>

  <!-- Remove a row. -->
  <chit name="recall" remove="yes"/>
</houserules>
