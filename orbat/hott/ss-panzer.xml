<?xml version="1.0" encoding="UTF-8"?>
<!--
  SS Panzer Division, as Bruce McFarlane's HOTT WW2 lists it.
  The unit table gives 45 with the super-heavy tanks, and 43 with the heavy.
-->
<orbat version="1" rules="hott" name="SS Panzer Division">
  <side id="ss-panzer" name="SS Panzer Division" nation="Germany">
    <formation id="SS" name="SS Panzer Division" level="division" arm="armour" printed="45">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons"/>
      <stand kind="infantry" name="Infantry" count="2"/>
      <stand kind="smg" name="SMG infantry"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="recon" name="Recon"/>
      <stand kind="light-tank" name="Light tanks"/>
      <stand kind="heavy-at" name="Heavy AT guns"/>
      <stand kind="super-heavy-tank" name="Super-heavy tanks" options="heavy-tank super-heavy-tank"/>
      <stand kind="medium-tank" name="Medium tanks"/>
      <stand kind="sp-heavy-artillery" name="SP heavy artillery"/>
      <stand kind="towed-light-artillery" name="Light artillery" count="2"/>
      <stand kind="half-track" name="Half-tracks" count="4"/>
      <stand kind="truck" name="Trucks" count="5"/>
    </formation>
  </side>
</orbat>
