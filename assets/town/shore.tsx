<?xml version="1.0" encoding="UTF-8"?>
 <tileset version="1.8" name="shore" tilewidth="16" tileheight="16" tilecount="112" columns="16">
  <image source="../shore.png" width="256" height="112"/>
  <tile id="0">
   <animation>
    <frame tileid="0" duration="300"/>
    <frame tileid="16" duration="300"/>
    <frame tileid="32" duration="300"/>
    <frame tileid="48" duration="300"/>
   </animation>
  </tile>
  <tile id="1">
   <animation>
    <frame tileid="1" duration="300"/>
    <frame tileid="17" duration="300"/>
    <frame tileid="33" duration="300"/>
    <frame tileid="49" duration="300"/>
   </animation>
  </tile>
  <tile id="2">
   <animation>
    <frame tileid="2" duration="300"/>
    <frame tileid="18" duration="300"/>
    <frame tileid="34" duration="300"/>
    <frame tileid="50" duration="300"/>
   </animation>
  </tile>
  <tile id="3">
   <animation>
    <frame tileid="3" duration="300"/>
    <frame tileid="19" duration="300"/>
    <frame tileid="35" duration="300"/>
    <frame tileid="51" duration="300"/>
   </animation>
  </tile>
  <tile id="4">
   <animation>
    <frame tileid="4" duration="300"/>
    <frame tileid="20" duration="300"/>
    <frame tileid="36" duration="300"/>
    <frame tileid="52" duration="300"/>
   </animation>
  </tile>
  <tile id="5">
   <animation>
    <frame tileid="5" duration="300"/>
    <frame tileid="21" duration="300"/>
    <frame tileid="37" duration="300"/>
    <frame tileid="53" duration="300"/>
   </animation>
  </tile>
  <tile id="6">
   <animation>
    <frame tileid="6" duration="300"/>
    <frame tileid="22" duration="300"/>
    <frame tileid="38" duration="300"/>
    <frame tileid="54" duration="300"/>
   </animation>
  </tile>
  <tile id="7">
   <animation>
    <frame tileid="7" duration="300"/>
    <frame tileid="23" duration="300"/>
    <frame tileid="39" duration="300"/>
    <frame tileid="55" duration="300"/>
   </animation>
  </tile>
  <tile id="8">
   <animation>
    <frame tileid="8" duration="300"/>
    <frame tileid="24" duration="300"/>
    <frame tileid="40" duration="300"/>
    <frame tileid="56" duration="300"/>
   </animation>
  </tile>
  <tile id="9">
   <animation>
    <frame tileid="9" duration="300"/>
    <frame tileid="25" duration="300"/>
    <frame tileid="41" duration="300"/>
    <frame tileid="57" duration="300"/>
   </animation>
  </tile>
  <tile id="10">
   <animation>
    <frame tileid="10" duration="300"/>
    <frame tileid="26" duration="300"/>
    <frame tileid="42" duration="300"/>
    <frame tileid="58" duration="300"/>
   </animation>
  </tile>
  <tile id="11">
   <animation>
    <frame tileid="11" duration="300"/>
    <frame tileid="27" duration="300"/>
    <frame tileid="43" duration="300"/>
    <frame tileid="59" duration="300"/>
   </animation>
  </tile>
  <tile id="12">
   <animation>
    <frame tileid="12" duration="300"/>
    <frame tileid="28" duration="300"/>
    <frame tileid="44" duration="300"/>
    <frame tileid="60" duration="300"/>
   </animation>
  </tile>
  <tile id="13">
   <animation>
    <frame tileid="13" duration="300"/>
    <frame tileid="29" duration="300"/>
    <frame tileid="45" duration="300"/>
    <frame tileid="61" duration="300"/>
   </animation>
  </tile>
  <tile id="14">
   <animation>
    <frame tileid="14" duration="300"/>
    <frame tileid="30" duration="300"/>
    <frame tileid="46" duration="300"/>
    <frame tileid="62" duration="300"/>
   </animation>
  </tile>
  <wangsets>
   <wangset name="shore" type="corner" tile="-1">
    <wangcolor name="water" color="#43abc8" tile="-1" probability="1"/>
    <wangcolor name="sand" color="#eed9a0" tile="-1" probability="1"/>
    <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
    <wangtile tileid="1" wangid="0,1,0,1,0,1,0,2"/>
    <wangtile tileid="2" wangid="0,2,0,1,0,1,0,1"/>
    <wangtile tileid="3" wangid="0,2,0,1,0,1,0,2"/>
    <wangtile tileid="4" wangid="0,1,0,1,0,2,0,1"/>
    <wangtile tileid="5" wangid="0,1,0,1,0,2,0,2"/>
    <wangtile tileid="6" wangid="0,2,0,1,0,2,0,1"/>
    <wangtile tileid="7" wangid="0,2,0,1,0,2,0,2"/>
    <wangtile tileid="8" wangid="0,1,0,2,0,1,0,1"/>
    <wangtile tileid="9" wangid="0,1,0,2,0,1,0,2"/>
    <wangtile tileid="10" wangid="0,2,0,2,0,1,0,1"/>
    <wangtile tileid="11" wangid="0,2,0,2,0,1,0,2"/>
    <wangtile tileid="12" wangid="0,1,0,2,0,2,0,1"/>
    <wangtile tileid="13" wangid="0,1,0,2,0,2,0,2"/>
    <wangtile tileid="14" wangid="0,2,0,2,0,2,0,1"/>
    <wangtile tileid="15" wangid="0,2,0,2,0,2,0,2"/>
   </wangset>
   <wangset name="turf" type="corner" tile="-1">
    <wangcolor name="grass" color="#80bd54" tile="-1" probability="1"/>
    <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1"/>
    <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0"/>
    <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1"/>
    <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0"/>
    <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1"/>
    <wangtile tileid="70" wangid="0,1,0,0,0,1,0,0"/>
    <wangtile tileid="71" wangid="0,1,0,0,0,1,0,1"/>
    <wangtile tileid="72" wangid="0,0,0,1,0,0,0,0"/>
    <wangtile tileid="73" wangid="0,0,0,1,0,0,0,1"/>
    <wangtile tileid="74" wangid="0,1,0,1,0,0,0,0"/>
    <wangtile tileid="75" wangid="0,1,0,1,0,0,0,1"/>
    <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0"/>
    <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1"/>
    <wangtile tileid="78" wangid="0,1,0,1,0,1,0,0"/>
    <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
   </wangset>
  </wangsets>
 </tileset>
