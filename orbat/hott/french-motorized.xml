<?xml version="1.0" encoding="UTF-8"?>
<!--
  French Motorized Infantry Division, as Bruce McFarlane's HOTT WW2 lists it.
-->
<orbat version="1" rules="hott" name="French Motorized Infantry Division" year="1940">
  <side id="french-motorized" name="French Motorized Infantry Division" nation="France">
    <formation id="FM" name="French Motorized Infantry Division" level="division" arm="motorised" printed="34 33">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons" count="2"/>
      <stand kind="infantry" name="Infantry" count="6"/>
      <stand kind="recon" name="Recon"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="towed-heavy-artillery" name="Heavy artillery" options="towed-heavy-artillery towed-light-artillery"/>
      <stand kind="truck" name="Trucks" count="11"/>
    </formation>
  </side>
</orbat>
