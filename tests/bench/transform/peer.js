// Usage: node peer.js OPERATION OUT MODEL... Applies one operation to each model, in one process.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { dequantize, draco, meshopt, quantize } from '@gltf-transform/functions';
import draco3d from 'draco3dgltf';
import { MeshoptDecoder, MeshoptEncoder } from 'meshoptimizer';

const without = (name) => (document) =>
  document.getRoot().listExtensionsUsed().find((used) => used.extensionName === name)?.dispose();

// Each loads only the codec that it needs.
const operations = {
  'pack-draco': async () => [{ 'draco3d.encoder': await draco3d.createEncoderModule() }, draco()],
  'pack-meshopt': async () => [{ 'meshopt.encoder': MeshoptEncoder }, meshopt({ encoder: MeshoptEncoder })],
  'pack-quantized': async () => [{}, quantize()],
  draco: async () => [{ 'draco3d.decoder': await draco3d.createDecoderModule() }, without('KHR_draco_mesh_compression')],
  meshopt: async () => [{ 'meshopt.decoder': MeshoptDecoder }, without('EXT_meshopt_compression'), dequantize()],
  quantized: async () => [{}, dequantize()],
};

const [operation, out, ...models] = process.argv.slice(2);
const [codecs, ...steps] = await operations[operation]();
const io = new NodeIO()
  .setLogger(new Logger(Logger.Verbosity.ERROR))
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies(codecs);
await mkdir(out, { recursive: true });
for (const [index, model] of models.entries()) {
  const document = await io.read(model);
  await document.transform(...steps);
  await io.write(join(out, `${index}.glb`), document);
}
