<?xml version="1.0" encoding="UTF-8"?>
<!--
  Luftwaffe Field Division, as Bruce McFarlane's HOTT WW2 lists it.
-->
<orbat version="1" rules="hott" name="Luftwaffe Field Division">
  <side id="luftwaffe-field" name="Luftwaffe Field Division" nation="Germany">
    <formation id="LW" name="Luftwaffe Field Division" level="division" arm="infantry" printed="20">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons"/>
      <stand kind="infantry" name="Infantry" count="3"/>
      <stand kind="smg" name="SMG infantry"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="light-at" name="Light AT guns"/>
      <stand kind="towed-light-artillery" name="Light artillery"/>
      <stand kind="truck" name="Trucks" count="4"/>
    </formation>
  </side>
</orbat>
