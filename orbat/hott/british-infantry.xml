<?xml version="1.0" encoding="UTF-8"?>
<!--
  British Infantry Division, as Bruce McFarlane's HOTT WW2 lists it.
  The unit table gives 57.
-->
<orbat version="1" rules="hott" name="British Infantry Division">
  <side id="british-infantry" name="British Infantry Division" nation="UK">
    <formation id="BI" name="British Infantry Division" level="division" arm="infantry" printed="67">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons" count="3"/>
      <stand kind="infantry" name="Infantry" count="9"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="recon" name="Recon"/>
      <stand kind="light-tank" name="Light tanks"/>
      <stand kind="heavy-at" name="Heavy AT guns"/>
      <stand kind="light-at" name="Light AT guns"/>
      <stand kind="towed-light-artillery" name="Light artillery"/>
      <stand kind="truck" name="Trucks" count="14"/>
      <stand kind="half-track" name="Half-tracks" count="3"/>
    </formation>
  </side>
</orbat>
