<?xml version="1.0" encoding="UTF-8"?>
<!--
  US Infantry Division, as Bruce McFarlane's HOTT WW2 lists it.
-->
<orbat version="1" rules="hott" name="US Infantry Division">
  <side id="us-infantry" name="US Infantry Division" nation="USA">
    <formation id="UI" name="US Infantry Division" level="division" arm="infantry" printed="36">
      <stand kind="hq" name="HQ"/>
      <stand kind="light-at" name="Light AT guns"/>
      <stand kind="heavy-weapons" name="Heavy weapons" count="3"/>
      <stand kind="infantry" name="Infantry" count="6"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="towed-light-artillery" name="Light artillery"/>
      <stand kind="truck" name="Trucks" count="12"/>
    </formation>
  </side>
</orbat>
