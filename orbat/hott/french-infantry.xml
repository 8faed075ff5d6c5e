<?xml version="1.0" encoding="UTF-8"?>
<!--
  French Infantry Division, as Bruce McFarlane's HOTT WW2 lists it.
-->
<orbat version="1" rules="hott" name="French Infantry Division" year="1940">
  <side id="french-infantry" name="French Infantry Division" nation="France">
    <formation id="FI" name="French Infantry Division" level="division" arm="infantry" printed="25 24">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons"/>
      <stand kind="infantry" name="Infantry" count="6"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="recon" name="Recon"/>
      <stand kind="light-at" name="Light AT guns"/>
      <stand kind="towed-heavy-artillery" name="Heavy artillery" options="towed-heavy-artillery towed-light-artillery"/>
      <stand kind="truck" name="Trucks" count="2"/>
      <stand kind="horse" name="Horses" count="2"/>
    </formation>
  </side>
</orbat>
