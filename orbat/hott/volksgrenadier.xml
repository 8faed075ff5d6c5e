<?xml version="1.0" encoding="UTF-8"?>
<!--
  Volksgrenadier Division, as Bruce McFarlane's HOTT WW2 lists it.
-->
<orbat version="1" rules="hott" name="Volksgrenadier Division">
  <side id="volksgrenadier" name="Volksgrenadier Division" nation="Germany">
    <formation id="VG" name="Volksgrenadier Division" level="division" arm="infantry" printed="21">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons"/>
      <stand kind="smg" name="SMG infantry" count="2"/>
      <stand kind="infantry" name="Infantry" count="3"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="truck" name="Trucks"/>
      <stand kind="light-at" name="Light AT guns"/>
      <stand kind="towed-light-artillery" name="Light artillery" count="2"/>
      <stand kind="horse" name="Horses" count="3"/>
    </formation>
  </side>
</orbat>
