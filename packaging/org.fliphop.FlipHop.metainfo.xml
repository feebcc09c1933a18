<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fliphop.FlipHop</id>
  <name>FlipHop</name>
  <summary>Watch, play and solve three mathematical puzzles</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      FlipHop animates a shell that bounces round a ring of bricks, and plays the flipping game (Project Euler
      459) and the hopping game (Project Euler 391) perfectly.
    </p>
    <ul>
      <li>Play a friend or the computer, and see why a move wins</li>
      <li>Chart the sequences behind each puzzle, up to ten million points</li>
      <li>Check your own solver's results and find the first wrong one</li>
      <li>Take a course, keep a study with notes, and print exercises</li>
      <li>Export pictures as PNG, SVG, PDF or GIF</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.fliphop.FlipHop.desktop</launchable>
  <provides>
    <binary>fliphop</binary>
    <binary>fliphop-cli</binary>
    <mediatype>application/x-fliphop</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2027-01-08"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
