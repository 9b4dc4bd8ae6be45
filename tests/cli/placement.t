$ echo '. "$SOURCE/tests/cli/parts.sh"' > parts

# A mesh that fits its collision is right, whichever way it is written and whatever is declared.
$ . ./parts; robot "$(visual '0 0 0') $(as_written)"; caniload check p/r.urdf --stack jazzy --up y --fail-on warning
! scene.up-axis
$ . ./parts; robot "$(visual '1.5708 0 0') $(upright)"; caniload check p/r.urdf --stack jazzy --up z --fail-on warning
! scene.up-axis

# Only the target that misplaces it is named.
$ caniload check p/r.urdf --stack lyrical
exit 1
> in rviz: As it is loaded, it does not fit its link's collision shapes
> It lacks a turn of -90 degrees about X, which it gets with rpy="0 0 0"
> No one rotation suits all
! in gazebo: As it is loaded

# The offered rotation is the visual's own with the missing turn, and it mends the finding.
$ . ./parts; robot "$(visual '0 0 1.5708') $(box '0 0 0.125' '0.5 1 0.25')"; caniload check p/r.urdf --stack jazzy
exit 1
> rpy="1.5708 0 1.5708"
$ sed -i 's/0 0 1.5708/1.5708 0 1.5708/' p/r.urdf; caniload check p/r.urdf --stack jazzy

# A link that cannot tell follows the others, as a warning.
$ . ./parts; cp p/m.gltf p/bare.gltf; robot "$(visual '0 0 0') $(upright)" "$(visual '0 0 0' bare.gltf)"; \
  caniload check p/r.urdf --stack harmonic --verbose
exit 1
> warning: Y-up to Z-up
> it is turned as the model's other links are

# The centre of mass speaks where there is no collision.
$ . ./parts; robot "$(visual '0 0 0' m.gltf "scale='0.2 4 0.2'") <inertial><origin xyz='0 0.9 0'/></inertial>"; \
  caniload check p/r.urdf --stack harmonic --fail-on warning
$ sed 's/"name": "Chassis", /&"scale": [0.2, 4, 0.2], /' p/m.gltf > p/tall.gltf; . ./parts; \
  robot "$(visual '0 0 0' tall.gltf) <inertial><origin xyz='0 0 0.9'/></inertial>"; caniload check p/r.urdf --stack harmonic --fail-on warning
exit 1
> centre of mass lies outside it

# With no evidence, only what is certain.
$ . ./parts; robot "$(visual '0 0 0')"; caniload check p/r.urdf --stack jazzy --fail-on warning
$ caniload check p/r.urdf --stack lyrical
exit 3
> The targets differ: rviz on lyrical shows it turned by 90 degrees about X
! rpy="1.5708 0 0"

# STL and OBJ collisions count.
$ for x in -0.5 0.5; do for y in -0.25 0.25; do for z in 0 0.25; do echo "v $x $y $z"; done; done; done > p/c.obj; \
  (echo solid c; sed 's/^v/vertex/' p/c.obj; echo endsolid) > p/c.stl; . ./parts; for kind in obj stl; do \
  robot "$(visual '0 0 0') <collision><geometry><mesh filename='package://p/c.$kind'/></geometry></collision>"; \
  caniload check p/r.urdf --stack harmonic | grep -c 'rpy="1.5708 0 0"'; done | tr -d '\n'
exit 1
> 11

# Units.
$ . ./parts; robot "$(visual '0 0 0' m.gltf "scale='1000 1000 1000'") $(as_written)"; caniload check p/r.urdf --stack harmonic
exit 1
> check.size
> 1000 times too large
> Give the mesh the scale 1 1 1

# An upgrade that turns a part is a regression, unless the part becomes right.
$ . ./parts; robot "$(visual '0 0 0') $(as_written)"; caniload diff jazzy lyrical --consumer rviz --for p/r.urdf --fail-on regression
exit 1
> turns 90 degrees about X, after which it does not fit
$ . ./parts; robot "$(visual '0 0 0' turned.gltf) $(upright)"; \
  caniload diff lyrical,gz-common=7.3.0 lyrical --consumer gazebo --for p/r.urdf --fail-on regression --format json
> "degrees": 90
> which puts it right
$ caniload diff ionic,gz-common=6.1.0 ionic,gz-common=6.2.0
exit 1
> gz-common 6.2.1

# A Fuel model is found in the cache, at its newest version.
$ . ./parts; for v in 2 10; do d=.gz/fuel/fuel.example/owner/models/crate/$v; mkdir -p $d; cp p/m.gltf $d/v$v.gltf; \
  sdf_model v$v.gltf > $d/model.sdf; echo '<model><sdf version="1.9">model.sdf</sdf></model>' > $d/model.config; done; \
  echo '<sdf version="1.9"><world name="w"><include><uri>https://fuel.example/1.0/Owner/models/Crate</uri></include></world></sdf>' > fuel.sdf; \
  caniload check fuel.sdf --stack harmonic --verbose
> v10.gltf
$ GZ_FUEL_CACHE_PATH=$PWD/p caniload check fuel.sdf p/m.gltf --stack harmonic
exit 3
> nothing is fetched

# Each Gazebo takes the newest SDF of a model.config that it can read.
$ . ./parts; mkdir two; for v in 1.9 1.12; do cp p/m.gltf two/$v.gltf; sdf_model $v.gltf > two/$v.sdf; done; \
  echo '<model><sdf version="1.12">1.12.sdf</sdf><sdf version="1.9">1.9.sdf</sdf></model>' > two/model.config; \
  caniload check two/model.config --stack harmonic --verbose
> 1.9.gltf
! 1.12.gltf
$ caniload check two/model.config --stack jetty --verbose
> 1.12.gltf
! 1.9.gltf

# What the answers do not cover, and what will not be found.
$ . ./parts; sdf_model p/m.gltf | sed 's|<model|<world name="w"><plugin><render_engine>ogre</render_engine></plugin>&|; s|</sdf>|</world>&|' > ogre.sdf; \
  caniload check ogre.sdf --stack harmonic
exit 3
> render_engine ogre
$ . ./parts; sdf_model p/m.gltf '<submesh><name>ChassisMesh</name></submesh>' > sub.sdf; caniload check sub.sdf --stack harmonic
exit 1
> context.submesh
> "Chassis"
$ caniload check p/r.urdf --stack harmonic --fail-on never
> GZ_SIM_RESOURCE_PATH
$ sed -i 's|</package>|<export><gazebo_ros gazebo_model_path="${prefix}/.."/></export>&|' p/package.xml; caniload check p/r.urdf --stack harmonic --fail-on never
! GZ_SIM_RESOURCE_PATH

# Back faces are a warning only where they show: here the box has lost two sides.
$ caniload check p/m.gltf --stack harmonic --fail-on warning
$ sed 's/"count": 36/"count": 24/' p/m.gltf | caniload check - --stack harmonic --fail-on warning
exit 1
> material.double-sided

# A description is drawn on a sheet.
$ "$SOURCE/tests/probe/fake-stack/make" env && CXX=$PWD/env/c++ FAKE_LIB=$PWD/env/lib caniload probe p/r.urdf --prefix env --pictures . && test -s r.sheet.png
> p/r.urdf in gazebo: loads
$ echo '<robot><link name="a"/><joint><parent link="b"/><child link="a"/></joint>' > cut.urdf; \
  CXX=$PWD/env/c++ FAKE_LIB=$PWD/env/lib caniload probe cut.urdf --prefix env --pictures .
exit 2
2> cut.urdf: line
