// Usage: node repaired.js BEFORE AFTER, two folders with the same layout.
// A model that has no error in the first must have none in the second.
import { readdir } from "node:fs/promises";
import path from "node:path";

import { errorsOf } from "./errors.js";

const [before, after] = process.argv.slice(2);
const faults = [];
let valid = 0;
for (const name of await readdir(after, { recursive: true })) {
  if (!/\.(glb|gltf)$/i.test(name)) continue;
  // fix may have put the extension in capitals.
  const original = path.join(before, name.replace(/\.\w+$/, (extension) => extension.toLowerCase()));
  const old = await errorsOf(original).catch(() => null);
  if (old?.length !== 0) continue;
  valid++;
  for (const error of await errorsOf(path.join(after, name))) {
    faults.push(`${name}: ${error.code} at ${error.pointer}: ${error.message}`);
  }
}
console.log([...faults, `${valid} valid models, ${faults.length} faults after repair`].join("\n"));
process.exitCode = faults.length > 0 || valid === 0 ? 1 : 0;
