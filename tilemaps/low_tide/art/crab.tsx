<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="crab" tilewidth="24" tileheight="24" tilecount="48" columns="16">
 <image source="crab.png" width="384" height="72" />
 <tile id="0" type="idle_down">
  <animation>
   <frame tileid="0" duration="220" />
   <frame tileid="9" duration="220" />
   <frame tileid="10" duration="220" />
   <frame tileid="11" duration="220" />
   <frame tileid="12" duration="220" />
   <frame tileid="13" duration="220" />
  </animation>
 </tile>
 <tile id="1" type="walk_down">
  <animation>
   <frame tileid="1" duration="80" />
   <frame tileid="14" duration="80" />
   <frame tileid="15" duration="80" />
   <frame tileid="16" duration="80" />
  </animation>
 </tile>
 <tile id="2" type="idle_up">
  <animation>
   <frame tileid="2" duration="220" />
   <frame tileid="17" duration="220" />
   <frame tileid="18" duration="220" />
   <frame tileid="19" duration="220" />
   <frame tileid="20" duration="220" />
   <frame tileid="21" duration="220" />
  </animation>
 </tile>
 <tile id="3" type="walk_up">
  <animation>
   <frame tileid="3" duration="80" />
   <frame tileid="22" duration="80" />
   <frame tileid="23" duration="80" />
   <frame tileid="24" duration="80" />
  </animation>
 </tile>
 <tile id="4" type="idle_right">
  <animation>
   <frame tileid="4" duration="220" />
   <frame tileid="25" duration="220" />
   <frame tileid="26" duration="220" />
   <frame tileid="27" duration="220" />
   <frame tileid="28" duration="220" />
   <frame tileid="29" duration="220" />
  </animation>
 </tile>
 <tile id="5" type="walk_right">
  <animation>
   <frame tileid="5" duration="80" />
   <frame tileid="30" duration="80" />
   <frame tileid="31" duration="80" />
   <frame tileid="32" duration="80" />
  </animation>
 </tile>
 <tile id="6" type="hurt" />
 <tile id="7" type="cheer">
  <animation>
   <frame tileid="7" duration="200" />
   <frame tileid="33" duration="200" />
  </animation>
 </tile>
 <tile id="8" type="fall">
  <animation>
   <frame tileid="8" duration="250" />
   <frame tileid="34" duration="250" />
  </animation>
 </tile>
</tileset>
