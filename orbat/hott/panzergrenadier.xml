<?xml version="1.0" encoding="UTF-8"?>
<!--
  Panzergrenadier Division, as Bruce McFarlane's HOTT WW2 lists it.
  The unit table gives 33, 31 and 31.
-->
<orbat version="1" rules="hott" name="Panzergrenadier Division">
  <side id="panzergrenadier" name="Panzergrenadier Division" nation="Germany">
    <formation id="PG" name="Panzergrenadier Division" level="division" arm="motorised" printed="32 32 30">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons"/>
      <stand kind="infantry" name="Infantry" count="3"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="recon" name="Recon"/>
      <stand kind="light-tank" name="Light tanks"/>
      <stand kind="towed-light-artillery" name="Light artillery"/>
      <stand kind="sp-light-artillery" name="SP light artillery"/>
      <stand kind="heavy-at" name="Heavy AT guns"/>
      <stand kind="super-heavy-tank" name="Super-heavy tanks" options="super-heavy-tank heavy-tank medium-tank"/>
      <stand kind="truck" name="Trucks" count="6"/>
    </formation>
  </side>
</orbat>
