<robot name="joints">
  <link name="base">
    <inertial><mass value="1"/><inertia ixx="1" iyy="1" izz="1" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 0.1" rpy="0.3 0.2 0.1"/><geometry><mesh filename="base.glb"/></geometry><material name="undefined"/></visual>
    <collision><origin xyz="0.1 0 0"/><geometry><box size="1 1 1"/></geometry></collision>
  </link>
  <link name="arm">
    <inertial><mass value="1"/><inertia ixx="1" iyy="1" izz="1" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="1e-1  0 0"/><geometry><mesh filename="file://arm.glb"/></geometry></visual>
    <visual><origin quat_xyzw="0.7071 0 0 0.7071"/><geometry><mesh filename="quaternion.glb"/></geometry></visual>
  </link>
  <link name="tool">
    <inertial><mass value="1"/><inertia ixx="1" iyy="1" izz="1" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin rpy="0 1 0"/><geometry><mesh filename="tool.stl"/></geometry></collision>
  </link>
  <joint name="elbow" type="continuous">
    <parent link="base"/><child link="arm"/><origin xyz="0 0.5 1" rpy="1.5708 0 0.5"/>
  </joint>
  <joint name="lumped" type="fixed">
    <parent link="arm"/><child link="tool"/><origin xyz="0.2 0 0" rpy="0 0 1"/>
  </joint>
  <gazebo reference="arm"><material>Gazebo/Red</material></gazebo>
</robot>
