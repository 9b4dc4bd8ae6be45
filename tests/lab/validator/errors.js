import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import validator from "gltf-validator";

export async function errorsOf(model) {
  const bytes = await readFile(model);
  const report = await validator.validateBytes(bytes, {
    format: bytes.subarray(0, 4).toString() === "glTF" ? "glb" : "gltf",
    externalResourceFunction: (uri) => readFile(fileURLToPath(new URL(uri, pathToFileURL(model)))),
  });
  return report.issues.messages.filter((message) => message.severity === 0);
}

// The models at any depth in a folder, and all the errors that the validator finds in them.
export async function validateFolder(folder) {
  const names = await readdir(folder, { recursive: true });
  const models = names.filter((name) => /\.(glb|gltf)$/i.test(name));
  const errors = (await Promise.all(models.map((name) => errorsOf(path.join(folder, name))))).flat();
  return { models, errors };
}
