# It checks the whole repository: a changed image or description can break a model that did not
# change, and a description with no glTF in it would, alone, be "nothing was checked".
- id: caniload
  name: caniload check
  description: Finds what Gazebo and RViz will get wrong in glTF models. Needs caniload on PATH.
  entry: caniload check --no-user-db .
  language: system
  files: (?i)(\.(gltf|glb|bin|png|jpe?g|webp|ktx2|urdf|xacro|sdf|world)|model\.config|caniload\.json)$
  pass_filenames: false
