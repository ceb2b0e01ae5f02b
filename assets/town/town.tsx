<?xml version="1.0" encoding="UTF-8"?>
 <tileset version="1.8" name="town" tilewidth="16" tileheight="16" tilecount="176" columns="16">
  <image source="town.png" width="256" height="176"/>
  <tile id="38">
   <animation>
    <frame tileid="38" duration="150"/>
    <frame tileid="39" duration="150"/>
   </animation>
  </tile>
  <tile id="40">
   <animation>
    <frame tileid="40" duration="300"/>
    <frame tileid="41" duration="300"/>
   </animation>
  </tile>
  <tile id="42">
   <animation>
    <frame tileid="42" duration="150"/>
    <frame tileid="43" duration="150"/>
   </animation>
  </tile>
 </tileset>
