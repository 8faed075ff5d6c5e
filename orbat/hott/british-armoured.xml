<?xml version="1.0" encoding="UTF-8"?>
<!--
  British Armoured Division, as Bruce McFarlane's HOTT WW2 lists it.
  The unit table gives 49.
-->
<orbat version="1" rules="hott" name="British Armoured Division">
  <side id="british-armoured" name="British Armoured Division" nation="UK">
    <formation id="BA" name="British Armoured Division" level="division" arm="armour" printed="47">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons"/>
      <stand kind="infantry" name="Infantry" count="4"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="recon" name="Recon"/>
      <stand kind="light-tank" name="Light tanks" count="3"/>
      <stand kind="medium-tank" name="Medium tanks" count="2"/>
      <stand kind="heavy-tank" name="Heavy tanks"/>
      <stand kind="heavy-at" name="Heavy AT guns"/>
      <stand kind="light-at" name="Light AT guns"/>
      <stand kind="sp-heavy-artillery" name="SP heavy artillery"/>
      <stand kind="half-track" name="Half-tracks" count="5"/>
      <stand kind="truck" name="Trucks" count="3"/>
    </formation>
  </side>
</orbat>
