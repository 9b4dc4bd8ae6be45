<?xml version="1.0"?>
<robot name="rover">
  <link name="chassis">
    <visual>
      <origin rpy="1.5708 0 0"/>
      <geometry>
        <mesh filename="package://rover_description/meshes/chassis.gltf"/>
      </geometry>
    </visual>
    <collision>
      <geometry>
        <mesh filename="package://rover_description/meshes/bumper.stl"/>
      </geometry>
    </collision>
  </link>
  <link name="mast">
    <visual>
      <origin rpy="1.5708 0 0"/>
      <geometry>
        <mesh filename="package://rover_description/meshes/mast.gltf"/>
      </geometry>
    </visual>
  </link>
  <joint name="mast_mount" type="fixed">
    <parent link="chassis"/>
    <child link="mast"/>
  </joint>
</robot>
