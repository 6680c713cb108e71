<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Iron Bearing" tilewidth="192" tileheight="192" tilecount="99" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="floor">
  <properties>
   <property name="world" value="desert"/>
  </properties>
  <image width="64" height="64" source="tiles/desert_floor.png"/>
 </tile>
 <tile id="1" type="steel">
  <properties>
   <property name="world" value="desert"/>
  </properties>
  <image width="64" height="64" source="tiles/desert_steel.png"/>
 </tile>
 <tile id="2" type="brick">
  <properties>
   <property name="world" value="desert"/>
  </properties>
  <image width="64" height="64" source="tiles/desert_brick.png"/>
 </tile>
 <tile id="3" type="water">
  <properties>
   <property name="world" value="desert"/>
  </properties>
  <image width="64" height="64" source="tiles/desert_water.png"/>
 </tile>
 <tile id="4" type="bush">
  <properties>
   <property name="world" value="desert"/>
  </properties>
  <image width="64" height="64" source="tiles/desert_bush.png"/>
 </tile>
 <tile id="5" type="mud">
  <properties>
   <property name="world" value="desert"/>
  </properties>
  <image width="64" height="64" source="tiles/desert_mud.png"/>
 </tile>
 <tile id="6" type="ice">
  <properties>
   <property name="world" value="desert"/>
  </properties>
  <image width="64" height="64" source="tiles/desert_ice.png"/>
 </tile>
 <tile id="7" type="gate">
  <properties>
   <property name="world" value="desert"/>
  </properties>
  <image width="64" height="64" source="tiles/desert_gate.png"/>
 </tile>
 <tile id="8" type="floor">
  <properties>
   <property name="world" value="marsh"/>
  </properties>
  <image width="64" height="64" source="tiles/marsh_floor.png"/>
 </tile>
 <tile id="9" type="steel">
  <properties>
   <property name="world" value="marsh"/>
  </properties>
  <image width="64" height="64" source="tiles/marsh_steel.png"/>
 </tile>
 <tile id="10" type="brick">
  <properties>
   <property name="world" value="marsh"/>
  </properties>
  <image width="64" height="64" source="tiles/marsh_brick.png"/>
 </tile>
 <tile id="11" type="water">
  <properties>
   <property name="world" value="marsh"/>
  </properties>
  <image width="64" height="64" source="tiles/marsh_water.png"/>
 </tile>
 <tile id="12" type="bush">
  <properties>
   <property name="world" value="marsh"/>
  </properties>
  <image width="64" height="64" source="tiles/marsh_bush.png"/>
 </tile>
 <tile id="13" type="mud">
  <properties>
   <property name="world" value="marsh"/>
  </properties>
  <image width="64" height="64" source="tiles/marsh_mud.png"/>
 </tile>
 <tile id="14" type="ice">
  <properties>
   <property name="world" value="marsh"/>
  </properties>
  <image width="64" height="64" source="tiles/marsh_ice.png"/>
 </tile>
 <tile id="15" type="gate">
  <properties>
   <property name="world" value="marsh"/>
  </properties>
  <image width="64" height="64" source="tiles/marsh_gate.png"/>
 </tile>
 <tile id="16" type="floor">
  <properties>
   <property name="world" value="glacier"/>
  </properties>
  <image width="64" height="64" source="tiles/glacier_floor.png"/>
 </tile>
 <tile id="17" type="steel">
  <properties>
   <property name="world" value="glacier"/>
  </properties>
  <image width="64" height="64" source="tiles/glacier_steel.png"/>
 </tile>
 <tile id="18" type="brick">
  <properties>
   <property name="world" value="glacier"/>
  </properties>
  <image width="64" height="64" source="tiles/glacier_brick.png"/>
 </tile>
 <tile id="19" type="water">
  <properties>
   <property name="world" value="glacier"/>
  </properties>
  <image width="64" height="64" source="tiles/glacier_water.png"/>
 </tile>
 <tile id="20" type="bush">
  <properties>
   <property name="world" value="glacier"/>
  </properties>
  <image width="64" height="64" source="tiles/glacier_bush.png"/>
 </tile>
 <tile id="21" type="mud">
  <properties>
   <property name="world" value="glacier"/>
  </properties>
  <image width="64" height="64" source="tiles/glacier_mud.png"/>
 </tile>
 <tile id="22" type="ice">
  <properties>
   <property name="world" value="glacier"/>
  </properties>
  <image width="64" height="64" source="tiles/glacier_ice.png"/>
 </tile>
 <tile id="23" type="gate">
  <properties>
   <property name="world" value="glacier"/>
  </properties>
  <image width="64" height="64" source="tiles/glacier_gate.png"/>
 </tile>
 <tile id="24" type="player">
  <image width="64" height="64" source="tiles/player.png"/>
 </tile>
 <tile id="25" type="gunner">
  <image width="64" height="64" source="tiles/gunner.png"/>
 </tile>
 <tile id="26" type="drone">
  <image width="64" height="64" source="tiles/drone.png"/>
 </tile>
 <tile id="27" type="truck">
  <image width="64" height="64" source="tiles/truck.png"/>
 </tile>
 <tile id="28" type="scout">
  <image width="64" height="64" source="tiles/scout.png"/>
 </tile>
 <tile id="29" type="turret">
  <image width="64" height="64" source="tiles/turret.png"/>
 </tile>
 <tile id="30" type="carrier">
  <image width="64" height="64" source="tiles/carrier.png"/>
 </tile>
 <tile id="31" type="sniper">
  <image width="64" height="64" source="tiles/sniper.png"/>
 </tile>
 <tile id="32" type="banker">
  <image width="64" height="64" source="tiles/banker.png"/>
 </tile>
 <tile id="33" type="mortar">
  <image width="64" height="64" source="tiles/mortar.png"/>
 </tile>
 <tile id="34" type="layer">
  <image width="64" height="64" source="tiles/layer.png"/>
 </tile>
 <tile id="35" type="rammer">
  <image width="64" height="64" source="tiles/rammer.png"/>
 </tile>
 <tile id="36" type="jammer">
  <image width="64" height="64" source="tiles/jammer.png"/>
 </tile>
 <tile id="37" type="mender">
  <image width="64" height="64" source="tiles/mender.png"/>
 </tile>
 <tile id="38" type="heavy">
  <image width="128" height="128" source="tiles/heavy.png"/>
 </tile>
 <tile id="39" type="base">
  <image width="128" height="128" source="tiles/base.png"/>
 </tile>
 <tile id="40" type="colossus">
  <image width="192" height="192" source="tiles/colossus.png"/>
 </tile>
 <tile id="41" type="hydra">
  <image width="192" height="192" source="tiles/hydra.png"/>
 </tile>
 <tile id="42" type="citadel">
  <image width="192" height="192" source="tiles/citadel.png"/>
 </tile>
 <tile id="43" type="crate">
  <image width="64" height="64" source="tiles/crate.png"/>
 </tile>
 <tile id="44" type="barrel">
  <image width="64" height="64" source="tiles/barrel.png"/>
 </tile>
 <tile id="45" type="wreck">
  <image width="64" height="64" source="tiles/wreck.png"/>
 </tile>
 <tile id="46" type="repair">
  <image width="64" height="64" source="tiles/repair.png"/>
 </tile>
 <tile id="47" type="shield">
  <image width="64" height="64" source="tiles/shield.png"/>
 </tile>
 <tile id="48" type="rapid_fire">
  <image width="64" height="64" source="tiles/rapid_fire.png"/>
 </tile>
 <tile id="49" type="flares">
  <image width="64" height="64" source="tiles/flares.png"/>
 </tile>
 <tile id="50" type="mines">
  <image width="64" height="64" source="tiles/mines.png"/>
 </tile>
 <tile id="51" type="swarm">
  <image width="64" height="64" source="tiles/swarm.png"/>
 </tile>
 <tile id="52" type="flanker">
  <image width="64" height="64" source="tiles/flanker.png"/>
 </tile>
 <tile id="53" type="mortar_pickup">
  <image width="64" height="64" source="tiles/mortar_pickup.png"/>
 </tile>
 <tile id="54" type="switch">
  <image width="64" height="64" source="tiles/switch.png"/>
 </tile>
 <tile id="55" type="exit">
  <image width="64" height="64" source="tiles/exit.png"/>
 </tile>
 <tile id="56" type="interest">
  <image width="64" height="64" source="tiles/interest.png"/>
 </tile>
 <tile id="57" type="searchlight">
  <image width="64" height="64" source="tiles/searchlight.png"/>
 </tile>
 <tile id="58" type="phantom">
  <image width="64" height="64" source="tiles/phantom.png"/>
 </tile>
 <tile id="59" type="swatter">
  <image width="64" height="64" source="tiles/swatter.png"/>
 </tile>
 <tile id="60" type="magpie">
  <image width="64" height="64" source="tiles/magpie.png"/>
 </tile>
 <tile id="61" type="limpet">
  <image width="64" height="64" source="tiles/limpet.png"/>
 </tile>
 <tile id="62" type="ladle">
  <image width="64" height="64" source="tiles/ladle.png"/>
 </tile>
 <tile id="63" type="flywheel">
  <image width="64" height="64" source="tiles/flywheel.png"/>
 </tile>
 <tile id="64" type="vulcan">
  <image width="192" height="192" source="tiles/vulcan.png"/>
 </tile>
 <tile id="65" type="argus">
  <image width="192" height="192" source="tiles/argus.png"/>
 </tile>
 <tile id="66" type="lamp">
  <image width="64" height="64" source="tiles/lamp.png"/>
 </tile>
 <tile id="67" type="beacon">
  <image width="64" height="64" source="tiles/beacon.png"/>
 </tile>
 <tile id="68" type="belt_right">
  <image width="64" height="64" source="tiles/belt_right.png"/>
 </tile>
 <tile id="69" type="belt_left">
  <image width="64" height="64" source="tiles/belt_left.png"/>
 </tile>
 <tile id="70" type="belt_up">
  <image width="64" height="64" source="tiles/belt_up.png"/>
 </tile>
 <tile id="71" type="belt_down">
  <image width="64" height="64" source="tiles/belt_down.png"/>
 </tile>
 <tile id="72" type="current_right">
  <image width="64" height="64" source="tiles/current_right.png"/>
 </tile>
 <tile id="73" type="current_left">
  <image width="64" height="64" source="tiles/current_left.png"/>
 </tile>
 <tile id="74" type="current_up">
  <image width="64" height="64" source="tiles/current_up.png"/>
 </tile>
 <tile id="75" type="current_down">
  <image width="64" height="64" source="tiles/current_down.png"/>
 </tile>
 <tile id="76" type="fan_right">
  <image width="64" height="64" source="tiles/fan_right.png"/>
 </tile>
 <tile id="77" type="fan_left">
  <image width="64" height="64" source="tiles/fan_left.png"/>
 </tile>
 <tile id="78" type="fan_up">
  <image width="64" height="64" source="tiles/fan_up.png"/>
 </tile>
 <tile id="79" type="fan_down">
  <image width="64" height="64" source="tiles/fan_down.png"/>
 </tile>
 <tile id="80" type="molten">
  <image width="64" height="64" source="tiles/molten.png"/>
 </tile>
 <tile id="81" type="relay">
  <image width="64" height="64" source="tiles/relay.png"/>
 </tile>
 <tile id="82" type="floor">
  <properties>
   <property name="world" value="foundry"/>
  </properties>
  <image width="64" height="64" source="tiles/foundry_floor.png"/>
 </tile>
 <tile id="83" type="steel">
  <properties>
   <property name="world" value="foundry"/>
  </properties>
  <image width="64" height="64" source="tiles/foundry_steel.png"/>
 </tile>
 <tile id="84" type="brick">
  <properties>
   <property name="world" value="foundry"/>
  </properties>
  <image width="64" height="64" source="tiles/foundry_brick.png"/>
 </tile>
 <tile id="85" type="water">
  <properties>
   <property name="world" value="foundry"/>
  </properties>
  <image width="64" height="64" source="tiles/foundry_water.png"/>
 </tile>
 <tile id="86" type="bush">
  <properties>
   <property name="world" value="foundry"/>
  </properties>
  <image width="64" height="64" source="tiles/foundry_bush.png"/>
 </tile>
 <tile id="87" type="mud">
  <properties>
   <property name="world" value="foundry"/>
  </properties>
  <image width="64" height="64" source="tiles/foundry_mud.png"/>
 </tile>
 <tile id="88" type="ice">
  <properties>
   <property name="world" value="foundry"/>
  </properties>
  <image width="64" height="64" source="tiles/foundry_ice.png"/>
 </tile>
 <tile id="89" type="gate">
  <properties>
   <property name="world" value="foundry"/>
  </properties>
  <image width="64" height="64" source="tiles/foundry_gate.png"/>
 </tile>
 <tile id="90" type="floor">
  <properties>
   <property name="world" value="harbour"/>
  </properties>
  <image width="64" height="64" source="tiles/harbour_floor.png"/>
 </tile>
 <tile id="91" type="steel">
  <properties>
   <property name="world" value="harbour"/>
  </properties>
  <image width="64" height="64" source="tiles/harbour_steel.png"/>
 </tile>
 <tile id="92" type="brick">
  <properties>
   <property name="world" value="harbour"/>
  </properties>
  <image width="64" height="64" source="tiles/harbour_brick.png"/>
 </tile>
 <tile id="93" type="water">
  <properties>
   <property name="world" value="harbour"/>
  </properties>
  <image width="64" height="64" source="tiles/harbour_water.png"/>
 </tile>
 <tile id="94" type="bush">
  <properties>
   <property name="world" value="harbour"/>
  </properties>
  <image width="64" height="64" source="tiles/harbour_bush.png"/>
 </tile>
 <tile id="95" type="mud">
  <properties>
   <property name="world" value="harbour"/>
  </properties>
  <image width="64" height="64" source="tiles/harbour_mud.png"/>
 </tile>
 <tile id="96" type="ice">
  <properties>
   <property name="world" value="harbour"/>
  </properties>
  <image width="64" height="64" source="tiles/harbour_ice.png"/>
 </tile>
 <tile id="97" type="gate">
  <properties>
   <property name="world" value="harbour"/>
  </properties>
  <image width="64" height="64" source="tiles/harbour_gate.png"/>
 </tile>
 <tile id="98" type="lantern">
  <image width="64" height="64" source="tiles/lantern.png"/>
 </tile>
</tileset>
