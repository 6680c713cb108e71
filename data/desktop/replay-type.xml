<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ironbearing-replay">
    <comment>Iron Bearing replay</comment>
    <comment xml:lang="zh_CN">Iron Bearing 回放</comment>
    <icon name="ironbearing"/>
    <glob pattern="*.ibr"/>
    <magic>
      <match type="string" offset="0" value="Iron Bearing replay\n"/>
    </magic>
  </mime-type>
</mime-info>
