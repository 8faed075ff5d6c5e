<?xml version="1.0" encoding="UTF-8"?>
<!-- Frozen: every table of version 1 Hotspots house rules. Never change this file. -->
<houserules version="1" rules="hotspots" name="Frozen">
  <setting name="hq-save" value="5"/>
  <profile id="jet" domain="air" cost="30" attack="6" anti-air="8" move="20" save="7" fixed-wing="yes"/>
  <terrain name="town" also="village" domain="land" half-points="2" save="3" hides-from="2" landing="no"/>
  <mission name="raid" title="Raid" colours="rust" agreed="no" points="60" units="5" false-markers="1"
           hq="yes" income="3" islands="yes" deployment="anywhere" objective="Burn the depot"/>
  <pregame name="rust-3" title="Arms drop" negates="no" again="no" gain="sapper" gain-die="sapper" less="5"
           map="any" enemy-gain="sapper" points-per-pip="2" upgrade="9" event="none"/>
  <phase name="supply" step="90" once="yes" text="Supply"/>
  <reminder name="fords" topic="move" text="A ford counts as a road."/>
</houserules>
