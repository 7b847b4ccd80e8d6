<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="start" color="#f9ae3b">
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="wall" color="#8b9bb4" />
 <objecttype name="false_wall" color="#8b9bb4" />
 <objecttype name="pit" color="#8b9bb4" />
 <objecttype name="bush" color="#8b9bb4" />
 <objecttype name="roof" color="#f9ae3b" />
 <objecttype name="exit" color="#f9ae3b">
  <property name="opens" type="string" propertytype="Opens" default="auto" />
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" default="" />
  <property name="inverted" type="bool" default="false" />
  <property name="needs" type="string" propertytype="Needs" default="any" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="secret_exit" color="#f9ae3b">
  <property name="opens" type="string" propertytype="Opens" default="auto" />
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" default="" />
  <property name="inverted" type="bool" default="false" />
  <property name="needs" type="string" propertytype="Needs" default="any" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="key" color="#f9ae3b">
  <property name="color" type="string" propertytype="Color" default="gold" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="door" color="#f9ae3b">
  <property name="color" type="string" propertytype="Color" default="gold" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="trap" color="#f9ae3b">
  <property name="period" type="float" default="0" />
  <property name="phase" type="float" default="0" />
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" default="" />
  <property name="inverted" type="bool" default="false" />
  <property name="needs" type="string" propertytype="Needs" default="any" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="plate" color="#f9ae3b">
  <property name="color" type="string" default="" />
  <property name="duration" type="float" default="0" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="lever" color="#f9ae3b">
  <property name="color" type="string" default="" />
  <property name="duration" type="float" default="0" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="trigger" color="#f9ae3b">
  <property name="color" type="string" default="" />
  <property name="after" type="float" default="0" />
  <property name="monster" type="object" default="0" />
  <property name="at_health" type="int" default="0" />
  <property name="duration" type="float" default="0" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="gate" color="#f9ae3b">
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" default="" />
  <property name="inverted" type="bool" default="false" />
  <property name="needs" type="string" propertytype="Needs" default="any" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="spawner" color="#f9ae3b">
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" default="" />
  <property name="inverted" type="bool" default="false" />
  <property name="needs" type="string" propertytype="Needs" default="any" />
  <property name="delay" type="float" default="0" />
  <property name="count" type="int" default="1" />
  <property name="period" type="float" default="2" />
  <property name="mind" type="string" propertytype="Mind" default="wander" />
  <property name="speed" type="float" default="2" />
  <property name="health" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="down" />
  <property name="route" type="object" default="0" />
  <property name="flies" type="bool" default="false" />
  <property name="finds_way" type="bool" default="false" />
  <property name="shielded" type="bool" default="false" />
  <property name="attack" type="string" propertytype="Attack" default="none" />
  <property name="attack_period" type="float" default="2" />
  <property name="boss" type="string" default="" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="crumble" color="#f9ae3b">
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" default="" />
  <property name="inverted" type="bool" default="false" />
  <property name="needs" type="string" propertytype="Needs" default="any" />
  <property name="delay" type="float" default="0" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="boulder" color="#f9ae3b">
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="portal" color="#f9ae3b">
  <property name="to" type="object" default="0" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="sign" color="#f9ae3b">
  <property name="text" type="string" default="" />
  <property name="after_losses" type="int" default="0" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="torch" color="#f9ae3b">
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="coin" color="#f9ae3b">
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="clock" color="#f9ae3b">
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="heart" color="#f9ae3b">
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="giant" color="#f9ae3b">
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="egg" color="#f9ae3b">
  <property name="species" type="string" default="" />
  <property name="level" type="int" default="25" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="crate" color="#f9ae3b">
  <property name="hides" type="string" propertytype="Hides" default="" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="monster" color="#f9ae3b">
  <property name="mind" type="string" propertytype="Mind" default="wander" />
  <property name="speed" type="float" default="2" />
  <property name="health" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="down" />
  <property name="route" type="object" default="0" />
  <property name="flies" type="bool" default="false" />
  <property name="finds_way" type="bool" default="false" />
  <property name="shielded" type="bool" default="false" />
  <property name="attack" type="string" propertytype="Attack" default="none" />
  <property name="attack_period" type="float" default="2" />
  <property name="boss" type="string" default="" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="soldier" color="#f9ae3b">
  <property name="speed" type="float" default="2" />
  <property name="health" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="down" />
  <property name="route" type="object" default="0" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="scatter" color="#f9ae3b">
  <property name="crates" type="int" default="0" />
  <property name="wander" type="int" default="0" />
  <property name="chase" type="int" default="0" />
  <property name="cunning" type="int" default="0" />
  <property name="drops" type="string" default="" />
  <property name="hides_exit" type="bool" default="false" />
  <property name="opens" type="string" propertytype="OpensOfScatter" default="auto" />
 </objecttype>
 <objecttype name="brazier" color="#f9ae3b">
  <property name="color" type="string" default="" />
  <property name="lit" type="bool" default="false" />
  <property name="duration" type="float" default="0" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="character" color="#f9ae3b">
  <property name="name" type="string" default="" />
  <property name="text" type="string" default="" />
  <property name="portrait" type="string" default="" />
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" default="" />
  <property name="inverted" type="bool" default="false" />
  <property name="needs" type="string" propertytype="Needs" default="any" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="conveyor" color="#f9ae3b">
  <property name="facing" type="string" propertytype="Facing" default="right" />
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" default="" />
  <property name="inverted" type="bool" default="false" />
  <property name="needs" type="string" propertytype="Needs" default="any" />
 </objecttype>
 <objecttype name="custom" color="#f9ae3b">
  <property name="name" type="string" default="" />
  <property name="stops" type="string" propertytype="Stops" default="" />
  <property name="pushed" type="string" propertytype="Pushed" default="no" />
  <property name="broken_by" type="string" propertytype="Broken_By" default="" />
  <property name="hurts" type="string" propertytype="Hurts" default="" />
  <property name="carries" type="string" propertytype="Carries" default="" />
  <property name="slippery" type="bool" default="false" />
  <property name="gives" type="string" default="" />
  <property name="unless" type="string" default="" />
  <property name="signals" type="string" default="" />
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" default="" />
  <property name="inverted" type="bool" default="false" />
  <property name="needs" type="string" propertytype="Needs" default="any" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="ice" color="#f9ae3b" />
 <objecttype name="one_way" color="#f9ae3b">
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
 <objecttype name="phase" color="#f9ae3b">
  <property name="monster" type="object" default="0" />
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" default="" />
  <property name="inverted" type="bool" default="false" />
  <property name="needs" type="string" propertytype="Needs" default="any" />
  <property name="mind" type="string" propertytype="MindOfPhase" default="" />
  <property name="speed" type="string" default="" />
  <property name="health" type="string" default="" />
  <property name="facing" type="string" propertytype="FacingOfPhase" default="" />
  <property name="route" type="object" default="0" />
  <property name="flies" type="string" default="" />
  <property name="finds_way" type="string" default="" />
  <property name="shielded" type="string" default="" />
  <property name="attack" type="string" propertytype="AttackOfPhase" default="" />
  <property name="attack_period" type="string" default="" />
  <property name="boss" type="string" default="" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="spell" color="#f9ae3b">
  <property name="grants" type="string" propertytype="Grants" default="bombs" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="turret" color="#f9ae3b">
  <property name="facing" type="string" propertytype="Facing" default="down" />
  <property name="period" type="float" default="2" />
  <property name="phase" type="float" default="0" />
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" default="" />
  <property name="inverted" type="bool" default="false" />
  <property name="needs" type="string" propertytype="Needs" default="any" />
  <property name="fills" type="bool" default="false" />
 </objecttype>
 <objecttype name="place" color="#f9ae3b">
  <property name="level" type="string" default="" />
  <property name="secret_of" type="string" default="" />
  <property name="after" type="string" default="" />
 </objecttype>
 <objecttype name="road" color="#f9ae3b">
  <property name="after" type="string" default="" />
 </objecttype>
 <objecttype name="scenery" color="#f9ae3b">
  <property name="after" type="string" default="" />
  <property name="secret_of" type="string" default="" />
 </objecttype>
</objecttypes>
