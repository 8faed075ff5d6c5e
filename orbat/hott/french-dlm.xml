<?xml version="1.0" encoding="UTF-8"?>
<!--
  Division Légère Mécanique, as Bruce McFarlane's HOTT WW2 lists it.
  Where the list does not say, its guns are towed and its anti-tank guns light, which gives
  the printed total (our ruling).
-->
<orbat version="1" rules="hott" name="Division Légère Mécanique" year="1940">
  <side id="french-dlm" name="Division Légère Mécanique" nation="France">
    <formation id="DLM" name="Division Légère Mécanique" level="division" arm="mechanised" printed="30">
      <stand kind="hq" name="HQ"/>
      <stand kind="heavy-weapons" name="Heavy weapons"/>
      <stand kind="infantry" name="Infantry" count="2"/>
      <stand kind="recon" name="Recon"/>
      <stand kind="engineers" name="Engineers"/>
      <stand kind="light-tank" name="Light tanks" count="2"/>
      <stand kind="medium-tank" name="Medium tanks" options="medium-tank light-tank"/>
      <stand kind="light-at" name="Light AT guns" count="2"/>
      <stand kind="towed-light-artillery" name="Light artillery"/>
      <stand kind="truck" name="Trucks" count="8"/>
    </formation>
  </side>
</orbat>
