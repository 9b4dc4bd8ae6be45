<robot name="blocks">
  <link name="base">
    <inertial><mass value="1"/><inertia ixx="1" iyy="1" izz="1" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 0.1"/><geometry><mesh filename="base.glb"/></geometry></visual>
  </link>
  <link name="arm">
    <inertial><mass value="1"/><inertia ixx="1" iyy="1" izz="1" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0.3 0"/><geometry><mesh filename="arm.glb"/></geometry></visual>
  </link>
  <joint name="elbow" type="continuous"><parent link="base"/><child link="arm"/><origin xyz="0 0 1"/></joint>
  <gazebo reference="base">
    <visual><material><diffuse>1 0 0 1</diffuse></material></visual>
  </gazebo>
  <gazebo reference="arm">
    <visual><pose>0 0.3 0 1.5708 0 0</pose><geometry><mesh><uri>other.glb</uri></mesh></geometry></visual>
  </gazebo>
  <gazebo>
    <link name="extra">
      <pose relative_to="arm">1 0 0 0 0 0</pose>
      <visual name="v"><geometry><mesh><uri>extra.glb</uri></mesh></geometry></visual>
    </link>
  </gazebo>
</robot>
