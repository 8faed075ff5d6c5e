<?xml version="1.0" encoding="UTF-8"?>
<!--
  Panzer Division, as Bruce McFarlane's HOTT WW2 lists it.
  The unit table gives 53 with the super-heavy tanks, and 51 with the heavy.
-->
<orbat version="1" rules="hott" name="Panzer Division">
  <side id="panzer" name="Panzer Division" nation="Germany">
    <formation id="PZ" name="Panzer Division" level="division" arm="armour" printed="50">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons"/>
      <stand kind="infantry" name="Infantry" count="3"/>
      <stand kind="smg" name="SMG infantry"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="recon" name="Recon"/>
      <stand kind="light-tank" name="Light tanks"/>
      <stand kind="super-heavy-tank" name="Super-heavy tanks" options="super-heavy-tank heavy-tank"/>
      <stand kind="medium-tank" name="Medium tanks"/>
      <stand kind="heavy-at" name="Heavy AT guns"/>
      <stand kind="towed-light-artillery" name="Light artillery" count="2"/>
      <stand kind="sp-light-artillery" name="SP light artillery"/>
      <stand kind="sp-heavy-artillery" name="SP heavy artillery"/>
      <stand kind="half-track" name="Half-tracks" count="5"/>
      <stand kind="truck" name="Trucks" count="5"/>
    </formation>
  </side>
</orbat>
