<?xml version="1.0" encoding="UTF-8"?>
<!--
  Soviet Tank Corps, as Bruce McFarlane's HOTT WW2 lists it.
-->
<orbat version="1" rules="hott" name="Soviet Tank Corps">
  <side id="soviet-tank" name="Soviet Tank Corps" nation="USSR">
    <formation id="ST" name="Soviet Tank Corps" level="corps" arm="armour" printed="34 32">
      <stand kind="hq" name="HQ"/>
      <stand kind="recon" name="Recon"/>
      <stand kind="heavy-weapons" name="Heavy weapons"/>
      <stand kind="infantry" name="Infantry" count="2" options="infantry smg"/>
      <stand kind="heavy-at" name="Heavy AT guns" count="2"/>
      <stand kind="medium-tank" name="Medium tanks" count="2"/>
      <stand kind="sp-heavy-artillery" name="SP heavy artillery" count="2" options="sp-heavy-artillery sp-light-artillery"/>
      <stand kind="truck" name="Trucks" count="6"/>
    </formation>
  </side>
</orbat>
