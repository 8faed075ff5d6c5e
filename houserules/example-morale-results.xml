<?xml version="1.0" encoding="UTF-8"?>
<!--
  A table of morale results of our own invention. It is NOT the table of Command Decision, which we
  do not have. If you own the book, copy this file, enter its figures and mark them origin="base".

  A group that fails by this much or more takes the state. A check never improves a state.
-->
<houserules version="1" rules="cdbob">
  <result name="pinned" failed-by="1" origin="ruling"/>
  <result name="shaken" failed-by="3" origin="ruling"/>
  <result name="demoralised" failed-by="5" origin="ruling"/>
</houserules>
