- id: caniload
  name: caniload check
  description: Finds what Gazebo and RViz will get wrong in glTF models. Needs caniload on PATH.
  entry: caniload check --no-user-db
  language: system
  files: (?i)\.(gltf|glb|urdf|sdf|world)$
  require_serial: true
