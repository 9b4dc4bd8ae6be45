# `model NAME MATERIAL` writes two objects, Plain and Marked; only the second has that material.
# `shape ROLE FILE [IN-MESH [AFTER [ATTRIBUTE]]]` prints an SDF that uses a file.
$ echo iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC \
    | base64 -d > map.png; \
  printf '%s\n' 'model() { printf "%s" "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0, 1]}],' \
    '\"nodes\": [{\"name\": \"Plain\", \"mesh\": 0}, {\"name\": \"Marked\", \"mesh\": 1}],' \
    '\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0, \"NORMAL\": 0}}]},' \
    '  {\"primitives\": [{\"attributes\": {\"POSITION\": 0, \"NORMAL\": 0}, \"material\": 0}]}],' \
    '\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC3\"}],' \
    '\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}], \"buffers\": [{\"byteLength\": 36, \"uri\": \"map.png\"}],' \
    '\"images\": [{\"uri\": \"map.png\"}, {\"uri\": \"map.ktx2\"}], \"materials\": [$2],' \
    '\"textures\": [{\"source\": 0}, {\"source\": 0, \"extensions\": {\"KHR_texture_basisu\": {\"source\": 1}}}]}" > $1; }' \
    'shape() { echo "<sdf><model><link><$1><geometry><mesh $5><uri>$2</uri>$3</mesh></geometry>$4</$1></link></model></sdf>"; }' \
    > tools.sh; . ./tools.sh; \
  model crash.gltf '{"occlusionTexture": {"index": 0}, "doubleSided": true}'; \
  model ktx2.gltf '{"normalTexture": {"index": 1}, "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}'

# A collision is loaded with its materials, and none of them is drawn.
$ . ./tools.sh; shape collision crash.gltf | caniload check - --stack harmonic,gz-common=5.8.0 --verbose
exit 1
> material.occlusion-external
> crashes
! material.double-sided
$ . ./tools.sh; shape collision crash.gltf | caniload check - --stack jetty,gz-common=7.3.1 --verbose
! material.
$ echo '<robot name="r"><link name="l"><collision><geometry><mesh filename="file://'$PWD'/crash.gltf"/></geometry></collision></link></robot>' \
  | caniload check - --stack lyrical --consumer rviz --verbose
exit 1
> material.no-base-color-texture
> crashes
! material.double-sided

# An SDF material hides the looks that it replaces, and a submesh those that it leaves out.
$ . ./tools.sh; shape visual crash.gltf '' '<material/>' | caniload check - --stack harmonic,gz-common=5.8.0 --verbose
exit 1
> material.occlusion-external
> context.sdf-material
! material.double-sided
$ . ./tools.sh; shape visual crash.gltf '<submesh><name>Plain</name></submesh>' \
  | caniload check - --stack harmonic,gz-common=5.8.0 --verbose
exit 1
> material.occlusion-external
! material.double-sided
$ . ./tools.sh; shape visual crash.gltf '<submesh><name>Marked</name></submesh>' | caniload check - --stack jetty --verbose
> material.double-sided

# A URDF colour replaces the file's materials for one consumer only.
$ echo '<robot name="r"><link name="l"><visual><geometry><mesh filename="file://'$PWD'/crash.gltf"/></geometry><material name="m"><color rgba="1 0 0 1"/></material></visual></link></robot>' > r.urdf; \
  caniload check r.urdf --stack jazzy --consumer gazebo --verbose --fail-on never
! material.double-sided
$ caniload check r.urdf --stack jazzy --consumer rviz --verbose --fail-on never
> material.double-sided

# A plain collision gets the whole mesh, whatever its submesh says.
$ . ./tools.sh; shape collision crash.gltf '<submesh><name>None</name></submesh>' | caniload check - --stack jetty --verbose
> context.submesh-collision
! context.submesh-unmatched
$ . ./tools.sh; shape collision crash.gltf '<submesh><name>Plain</name></submesh>' '' 'optimization="convex_hull"' \
  | caniload check - --stack jetty --verbose
! context.submesh

# An actor's skin shows its materials.
$ echo '<sdf><actor name="a"><skin><filename>crash.gltf</filename></skin></actor></sdf>' \
  | caniload check - --stack jetty --verbose --fail-on never
> material.double-sided

# An image counts only in the slots that the consumer opens, and one fault is one finding.
$ caniload check ktx2.gltf --stack lyrical --consumer rviz --format json
> "material.base-color-with-maps"
! "feature": "material.base-color-texture"
! "image.webp-or-ktx2-normal-fallback-external"
$ caniload check ktx2.gltf --stack lyrical --consumer gazebo --format json
exit 1
> "image.webp-or-ktx2-normal-fallback-external"
