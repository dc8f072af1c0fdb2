<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wildshift-library">
    <comment>Wildshift library</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="wildshift"/>
    <glob pattern="*.wildshift"/>
  </mime-type>
</mime-info>
