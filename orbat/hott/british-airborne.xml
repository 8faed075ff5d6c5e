<?xml version="1.0" encoding="UTF-8"?>
<!--
  British Airborne Division, as Bruce McFarlane's HOTT WW2 lists it.
  The unit table gives 27.
-->
<orbat version="1" rules="hott" name="British Airborne Division">
  <side id="british-airborne" name="British Airborne Division" nation="UK">
    <formation id="BP" name="British Airborne Division" level="division" arm="airborne" printed="33">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons" count="2"/>
      <stand kind="smg" name="SMG infantry" count="3"/>
      <stand kind="infantry" name="Infantry" count="3"/>
      <stand kind="truck" name="Trucks" count="11"/>
    </formation>
  </side>
</orbat>
