<?xml version="1.0" encoding="UTF-8"?>
<!--
  US Armour Division, as Bruce McFarlane's HOTT WW2 lists it.
  The unit table gives 55.
-->
<orbat version="1" rules="hott" name="US Armour Division">
  <side id="us-armour" name="US Armour Division" nation="USA">
    <formation id="UA" name="US Armour Division" level="division" arm="armour" printed="53">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons" count="2"/>
      <stand kind="infantry" name="Infantry" count="2"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="recon" name="Recon"/>
      <stand kind="light-tank" name="Light tanks" count="4"/>
      <stand kind="light-at" name="Light AT guns" count="2"/>
      <stand kind="sp-at" name="SP AT guns" count="2"/>
      <stand kind="sp-heavy-artillery" name="SP heavy artillery"/>
      <stand kind="medium-tank" name="Medium tanks" count="2"/>
      <stand kind="truck" name="Trucks" count="2"/>
      <stand kind="half-track" name="Half-tracks" count="6"/>
    </formation>
  </side>
</orbat>
