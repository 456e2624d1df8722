<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.adjutant.adjutant</id>
  <name>Adjutant</name>
  <summary>Resolve wargame charts and keep the turn history</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Adjutant shows each combat chart of Republic and Empires in Arms as an interactive panel. It
      works out every result, says why, keeps it in a turn history, and prints the log afterwards.
    </p>
  </description>
  <launchable type="desktop-id">adjutant.desktop</launchable>
  <provides>
    <binary>adjutant</binary>
    <binary>adjutant-cli</binary>
    <mediatype>application/x-adjutant-game</mediatype>
    <mediatype>application/x-adjutant-charts</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
