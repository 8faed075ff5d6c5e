<?xml version="1.0" encoding="UTF-8"?>
<!--
  The river crossing: an invented action in Lorraine, September 1944. The forces are ours, and
  follow none of the printed lists.

  A river runs across the middle of the table, with one bridge and one ford. The Germans set up
  behind it, and their tanks come on in turn 3. The Americans enter along the road on the far edge,
  and move first. Play until a side is beaten: "victory" keeps the score.

  Start with "todo": the Germans choose their tanks, and lay two minefields.
-->
<orbat version="1" rules="hott" name="The river crossing" year="1944">
  <side id="us" name="Americans" nation="USA">
    <formation id="CC" name="Combat command" level="brigade" arm="armour" commander="superior">
      <stand id="CC.1" kind="hq" name="HQ" host="CC.2"/>
      <stand id="CC.2" kind="medium-tank" name="Medium tanks"/>
      <stand id="CC.3" kind="medium-tank" name="Medium tanks"/>
      <stand id="CC.4" kind="light-tank" name="Light tanks"/>
      <stand id="CC.5" kind="infantry" name="Infantry"/>
      <stand id="CC.6" kind="infantry" name="Infantry"/>
      <stand id="CC.7" kind="engineers" name="Engineers"/>
      <stand id="CC.8" kind="recon" name="Recon"/>
      <stand id="CC.9" kind="sp-light-artillery" name="SP light artillery"/>
      <stand id="CC.10" kind="fighter-bomber" name="Fighter-bombers" arrives="2"/>
      <stand id="CC.11" kind="half-track" name="Half-tracks" carries="CC.5"/>
      <stand id="CC.12" kind="half-track" name="Half-tracks" carries="CC.6"/>
      <stand id="CC.13" kind="truck" name="Trucks" carries="CC.7"/>
    </formation>
  </side>
  <side id="de" name="Germans" nation="Germany">
    <formation id="KG" name="Kampfgruppe" level="regiment" arm="infantry">
      <stand id="KG.1" kind="hq" name="HQ" host="KG.2"/>
      <stand id="KG.2" kind="heavy-weapons" name="Heavy weapons"/>
      <stand id="KG.3" kind="infantry" name="Infantry"/>
      <stand id="KG.4" kind="infantry" name="Infantry"/>
      <stand id="KG.5" kind="engineers" name="Engineers"/>
      <stand id="KG.6" kind="heavy-at" name="Heavy AT guns"/>
      <stand id="KG.7" kind="towed-light-artillery" name="Light artillery"/>
      <stand id="KG.8" kind="anti-aircraft" name="AA guns"/>
      <stand id="KG.9" kind="mines" name="Mines"/>
      <stand id="KG.10" kind="mines" name="Mines"/>
      <stand id="KG.11" kind="truck" name="Trucks"/>
      <stand id="KG.12" kind="horse" name="Horses"/>
    </formation>
    <formation id="PZ" name="Panzer battalion" level="battalion" arm="armour" arrives="3">
      <stand id="PZ.1" kind="hq" name="HQ" host="PZ.2"/>
      <stand id="PZ.2" kind="heavy-tank" name="Heavy tanks" options="heavy-tank medium-tank"/>
      <stand id="PZ.3" kind="medium-tank" name="Medium tanks"/>
      <stand id="PZ.4" kind="sp-at" name="SP AT guns"/>
    </formation>
  </side>
</orbat>
