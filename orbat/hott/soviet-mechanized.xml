<?xml version="1.0" encoding="UTF-8"?>
<!--
  Soviet Mechanized Corps, as Bruce McFarlane's HOTT WW2 lists it.
-->
<orbat version="1" rules="hott" name="Soviet Mechanized Corps">
  <side id="soviet-mechanized" name="Soviet Mechanized Corps" nation="USSR">
    <formation id="SM" name="Soviet Mechanized Corps" level="corps" arm="mechanised" printed="35 34">
      <stand kind="hq" name="HQ"/>
      <stand kind="recon" name="Recon"/>
      <stand kind="heavy-weapons" name="Heavy weapons"/>
      <stand kind="infantry" name="Infantry" count="3" options="infantry smg"/>
      <stand kind="medium-tank" name="Medium tanks" count="2"/>
      <stand kind="heavy-at" name="Heavy AT guns" count="2"/>
      <stand kind="light-at" name="Light AT guns"/>
      <stand kind="sp-heavy-artillery" name="SP heavy artillery" options="sp-heavy-artillery sp-light-artillery"/>
      <stand kind="truck" name="Trucks" count="8"/>
    </formation>
  </side>
</orbat>
