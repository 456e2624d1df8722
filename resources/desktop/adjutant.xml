<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-adjutant-game">
    <comment>Adjutant game</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="adjutant"/>
    <glob pattern="*.adjutant"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="ADJT"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-adjutant-charts">
    <comment>Adjutant chart set</comment>
    <sub-class-of type="application/json"/>
    <icon name="adjutant"/>
    <glob pattern="*.adjcharts"/>
  </mime-type>
</mime-info>
