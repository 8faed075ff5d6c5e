<?xml version="1.0" encoding="UTF-8"?>
<!--
  Division Cuirassée, as Bruce McFarlane's HOTT WW2 lists it.
  Where the list does not say, its guns are towed and its anti-tank guns light, which gives
  the printed total (our ruling).
-->
<orbat version="1" rules="hott" name="Division Cuirassée" year="1940">
  <side id="french-dcr" name="Division Cuirassée" nation="France">
    <formation id="DCR" name="Division Cuirassée" level="division" arm="armour" printed="13">
      <stand kind="hq" name="HQ"/>
      <stand kind="infantry" name="Infantry"/>
      <stand kind="medium-tank" name="Medium tanks" options="medium-tank heavy-tank"/>
      <stand kind="light-tank" name="Light tanks"/>
      <stand kind="light-at" name="Light AT guns"/>
      <stand kind="towed-heavy-artillery" name="Heavy artillery"/>
      <stand kind="truck" name="Trucks" count="2"/>
    </formation>
  </side>
</orbat>
