<?xml version="1.0" encoding="UTF-8"?>
<!--
  German Infantry Division, as Bruce McFarlane's HOTT WW2 lists it.
-->
<orbat version="1" rules="hott" name="German Infantry Division">
  <side id="german-infantry" name="German Infantry Division" nation="Germany">
    <formation id="GI" name="German Infantry Division" level="division" arm="infantry" printed="24">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons"/>
      <stand kind="smg" name="SMG infantry" count="2"/>
      <stand kind="infantry" name="Infantry" count="3"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="recon" name="Recon"/>
      <stand kind="light-tank" name="Light tanks"/>
      <stand kind="light-at" name="Light AT guns"/>
      <stand kind="towed-light-artillery" name="Light artillery"/>
      <stand kind="truck" name="Trucks" count="2"/>
      <stand kind="horse" name="Horses" count="2"/>
    </formation>
  </side>
</orbat>
