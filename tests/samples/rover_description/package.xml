<?xml version="1.0"?>
<package format="3">
  <name>rover_description</name>
  <version>1.0.0</version>
  <description>A sample for the tests and the documentation.</description>
</package>
