<?xml version="1.0" encoding="UTF-8"?>
<!--
  US Airborne Division, as Bruce McFarlane's HOTT WW2 lists it.
  The list prints no HQ. An HQ is free, so it has one here (our ruling).
-->
<orbat version="1" rules="hott" name="US Airborne Division">
  <side id="us-airborne" name="US Airborne Division" nation="USA">
    <formation id="UP" name="US Airborne Division" level="division" arm="airborne" printed="33">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons" count="2"/>
      <stand kind="smg" name="SMG infantry" count="4"/>
      <stand kind="infantry" name="Infantry" count="4"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="truck" name="Trucks" count="11"/>
    </formation>
  </side>
</orbat>
