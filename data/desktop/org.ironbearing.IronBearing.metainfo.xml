<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ironbearing.IronBearing</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Iron Bearing</name>
  <summary>Bend missiles round corners</summary>
  <summary xml:lang="zh-CN">让导弹绕过墙角</summary>
  <developer_name>The Iron Bearing developers</developer_name>
  <description>
    <p>
      A fast top-down tank game of short battles. Lock an enemy behind a wall, point the turret off to one side,
      and a homing missile bends round the corner onto it.
    </p>
    <p xml:lang="zh-CN">一款节奏明快的俯视角坦克游戏。锁定墙后的敌人，把炮塔转向一侧，制导导弹就会绕过墙角命中目标。</p>
    <ul>
      <li>Two campaigns in five worlds, thirty trick shots, and endless survival with a daily seed</li>
      <li>Co-op and versus for up to four on one screen</li>
      <li>Four difficulties that change how enemies think, and assists</li>
      <li>Speedruns with ghosts, splits, and replays that anyone can verify</li>
      <li>An editor for levels and campaigns, and mods as text files</li>
    </ul>
  </description>
  <launchable type="desktop-id">ironbearing.desktop</launchable>
  <provides>
    <binary>ironbearing</binary>
    <mediatype>application/x-ironbearing-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
  </content_rating>
</component>
