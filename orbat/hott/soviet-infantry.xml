<?xml version="1.0" encoding="UTF-8"?>
<!--
  Soviet Infantry Division, as Bruce McFarlane's HOTT WW2 lists it.
  The list prints no HQ. An HQ is free, so it has one here (our ruling).
-->
<orbat version="1" rules="hott" name="Soviet Infantry Division">
  <side id="soviet-infantry" name="Soviet Infantry Division" nation="USSR">
    <formation id="SI" name="Soviet Infantry Division" level="division" arm="infantry" printed="14">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons" count="2"/>
      <stand kind="shock-infantry" name="Shock infantry" count="6"/>
      <stand kind="heavy-at" name="Heavy AT guns"/>
      <stand kind="truck" name="Trucks"/>
      <stand kind="horse" name="Horses" count="2"/>
    </formation>
  </side>
</orbat>
