<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="start" color="#f9ae3b" />
 <objecttype name="wall" color="#8b9bb4" />
 <objecttype name="false_wall" color="#8b9bb4" />
 <objecttype name="pit" color="#8b9bb4" />
 <objecttype name="bush" color="#8b9bb4" />
 <objecttype name="roof" color="#f9ae3b" />
 <objecttype name="exit" color="#f9ae3b">
  <property name="opens" type="string" propertytype="Opens" default="auto" />
 </objecttype>
 <objecttype name="secret_exit" color="#f9ae3b">
  <property name="opens" type="string" propertytype="Opens" default="auto" />
 </objecttype>
 <objecttype name="key" color="#f9ae3b">
  <property name="color" type="string" propertytype="Color" default="gold" />
 </objecttype>
 <objecttype name="door" color="#f9ae3b">
  <property name="color" type="string" propertytype="Color" default="gold" />
 </objecttype>
 <objecttype name="trap" color="#f9ae3b">
  <property name="period" type="float" default="0" />
  <property name="phase" type="float" default="0" />
 </objecttype>
 <objecttype name="plate" color="#f9ae3b">
  <property name="color" type="string" propertytype="ColorLabel" default="" />
 </objecttype>
 <objecttype name="lever" color="#f9ae3b">
  <property name="color" type="string" propertytype="ColorLabel" default="" />
 </objecttype>
 <objecttype name="trigger" color="#f9ae3b">
  <property name="color" type="string" propertytype="ColorLabel" default="" />
  <property name="after" type="float" default="0" />
  <property name="monster" type="object" default="0" />
  <property name="at_health" type="int" default="0" />
 </objecttype>
 <objecttype name="gate" color="#f9ae3b">
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" propertytype="ColorLabel" default="" />
  <property name="inverted" type="bool" default="false" />
 </objecttype>
 <objecttype name="spawner" color="#f9ae3b">
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" propertytype="ColorLabel" default="" />
  <property name="delay" type="float" default="0" />
  <property name="count" type="int" default="1" />
  <property name="period" type="float" default="2" />
  <property name="mind" type="string" propertytype="Mind" default="wander" />
  <property name="speed" type="float" default="2" />
  <property name="health" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="down" />
  <property name="route" type="object" default="0" />
 </objecttype>
 <objecttype name="crumble" color="#f9ae3b">
  <property name="switch" type="object" default="0" />
  <property name="color" type="string" propertytype="ColorLabel" default="" />
  <property name="delay" type="float" default="0" />
 </objecttype>
 <objecttype name="boulder" color="#f9ae3b" />
 <objecttype name="portal" color="#f9ae3b">
  <property name="to" type="object" default="0" />
 </objecttype>
 <objecttype name="sign" color="#f9ae3b">
  <property name="text" type="string" default="" />
 </objecttype>
 <objecttype name="torch" color="#f9ae3b" />
 <objecttype name="coin" color="#f9ae3b" />
 <objecttype name="clock" color="#f9ae3b" />
 <objecttype name="heart" color="#f9ae3b" />
 <objecttype name="giant" color="#f9ae3b" />
 <objecttype name="egg" color="#f9ae3b">
  <property name="species" type="string" default="" />
  <property name="level" type="int" default="25" />
 </objecttype>
 <objecttype name="crate" color="#f9ae3b">
  <property name="hides" type="string" propertytype="Hides" default="" />
 </objecttype>
 <objecttype name="monster" color="#f9ae3b">
  <property name="mind" type="string" propertytype="Mind" default="wander" />
  <property name="speed" type="float" default="2" />
  <property name="health" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="down" />
  <property name="route" type="object" default="0" />
 </objecttype>
 <objecttype name="soldier" color="#f9ae3b">
  <property name="speed" type="float" default="2" />
  <property name="health" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="down" />
  <property name="route" type="object" default="0" />
 </objecttype>
 <objecttype name="scatter" color="#f9ae3b">
  <property name="crates" type="int" default="0" />
  <property name="wander" type="int" default="0" />
  <property name="chase" type="int" default="0" />
  <property name="cunning" type="int" default="0" />
  <property name="drops" type="string" default="" />
  <property name="hides_exit" type="bool" default="false" />
  <property name="opens" type="string" propertytype="Opens" default="auto" />
 </objecttype>
 <objecttype name="one_way" color="#f9ae3b">
  <property name="facing" type="string" propertytype="Facing" default="right" />
 </objecttype>
</objecttypes>
