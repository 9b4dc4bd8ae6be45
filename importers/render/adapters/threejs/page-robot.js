// What a whole robot needs beside glTF: other mesh formats, and what SDF says of a visual.
import { Box3, Color, Group, Mesh, MeshStandardMaterial, Vector3 } from 'three';
import { ColladaLoader } from 'three/addons/loaders/ColladaLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';

// In the file's own axes; null for any other format.
export async function loadOtherMesh(url) {
  switch (url.split('.').pop().toLowerCase()) {
    case 'stl':
      return new Mesh(await new STLLoader().loadAsync(url), new MeshStandardMaterial());
    case 'obj':
      return new OBJLoader().loadAsync(url);
    case 'dae': {
      const { scene } = await new ColladaLoader().loadAsync(url);
      scene.rotation.set(0, 0, 0);
      return scene;
    }
    default:
      return null;
  }
}

// A node with several primitives is a group of nameless meshes.
const nodeName = (mesh) => mesh.userData.name ?? mesh.parent?.userData.name ?? mesh.name;

function cutOut(object, model) {
  const kept = new Group();
  const meshes = object.getObjectsByProperty('isMesh', true);
  for (const mesh of meshes.filter((each) => nodeName(each) === model.submesh)) {
    kept.attach(mesh);
    if (model.centred) {
      mesh.position.sub(new Box3().setFromObject(mesh, true).getCenter(new Vector3()));
    }
  }
  return kept;
}

export function override(object, model) {
  const shown = model.submesh ? cutOut(object, model) : object;
  for (const mesh of model.sdf_color ? shown.getObjectsByProperty('isMesh', true) : []) {
    mesh.material = new MeshStandardMaterial({ color: new Color(...model.sdf_color) });
  }
  return shown;
}
