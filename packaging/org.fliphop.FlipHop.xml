<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fliphop">
    <comment>FlipHop study</comment>
    <comment xml:lang="uk">дослідження FlipHop</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.fliphop.FlipHop"/>
    <glob pattern="*.fliphop"/>
    <magic>
      <match type="string" offset="0" value="fliphop 1"/>
    </magic>
  </mime-type>
</mime-info>
