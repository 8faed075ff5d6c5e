<?xml version="1.0" encoding="UTF-8"?>
<!-- A small invented action, with something of every rule in it. -->
<orbat version="1" rules="hott" name="The ford">
  <side id="blue" name="Blue">
    <formation id="A" name="Armoured group" commander="superior">
      <stand id="A.1" kind="hq" name="HQ"/>
      <stand id="A.2" kind="medium-tank" name="Medium tanks" options="medium-tank heavy-tank"/>
      <stand id="A.3" kind="infantry" name="Infantry"/>
      <stand id="A.4" kind="infantry" name="Infantry"/>
      <stand id="A.5" kind="engineers" name="Engineers"/>
      <stand id="A.6" kind="recon" name="Recon"/>
      <stand id="A.7" kind="towed-light-artillery" name="Light artillery"/>
      <stand id="A.8" kind="truck" name="Trucks"/>
      <stand id="A.9" kind="half-track" name="Half-tracks" carries="A.4"/>
    </formation>
    <formation id="B" name="Air support" arrives="2">
      <stand id="B.1" kind="hq" name="HQ" host="B.2"/>
      <stand id="B.2" kind="fighter-bomber" name="Fighter-bombers"/>
    </formation>
  </side>
  <side id="red" name="Red" training="veteran">
    <formation id="R" name="Blocking force">
      <stand id="R.1" kind="hq" name="HQ" host="R.2"/>
      <stand id="R.2" kind="heavy-weapons" name="Heavy weapons"/>
      <stand id="R.3" kind="infantry" name="Infantry"/>
      <stand id="R.4" kind="heavy-at" name="Heavy AT guns"/>
      <stand id="R.5" kind="light-tank" name="Light tanks"/>
      <stand id="R.6" kind="special-forces" name="Special forces"/>
      <stand id="R.7" kind="anti-aircraft" name="AA guns"/>
      <stand id="R.8" kind="mines" name="Mines"/>
      <stand id="R.9" kind="horse" name="Horses"/>
    </formation>
  </side>
</orbat>
