<?xml version="1.0" encoding="UTF-8"?>
<!-- Every feature of version 1. Authors keep such files for years: never edit this one. -->
<orbat xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="orbat.xsd"
       version="1" name="Frozen &amp; kept" year="1940" rules="cdbob" houserules="houserules-v1.xml">
  <side id="fr" name="Armée" nation="French" morale="8" player="Ann" entrenched="yes" company-commanders="no">
    <formation id="DIV" level="division" arm="infantry">
      <stand id="AD" kind="command" role="artillery-commander"/>
      <stand kind="afv" mount="afv" armour="weak" armament="mg" rof="2" attached="yes"/>
      <formation id="I" level="battalion" training="militia">
        <company id="I.A" state="pinned">
          <stand id="FO" kind="fo" batteries="M"/>
          <stand kind="infantry" count="2"/>
        </company>
        <battery id="M" regiment="RA">
          <stand id="T" kind="mortar" count="2"/>
          <call by="any-command FO" with="LONE" on="1-6" adds="yes"/>
        </battery>
      </formation>
      <formation id="II" level="battalion" like="I" morale="7" arrives="3"/>
      <formation id="RA" level="regiment" arm="artillery" support="general">
        <stand id="LONE" kind="gun"><call by="any-fo" on="never"/></stand>
      </formation>
    </formation>
  </side>
  <side name="Röd sida" nation="Swedish" morale="9">
    <formation name="1. Bataljon" level="battalion">
      <stand kind="command-fo"/>
      <battery id="G" support="general"><stand kind="battalion-gun"/></battery>
      <battery id="H" like="G"><call by="any-fo" on="4"/></battery>
    </formation>
  </side>
</orbat>
