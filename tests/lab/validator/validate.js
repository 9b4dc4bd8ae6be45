// Usage: node validate.js DIR, where DIR was written by `caniload probe fixtures`.
// A control must have no error, and a subject exactly those that its "invalid" lists.
import { readFile, readdir } from "node:fs/promises";
import path from "node:path";

import { validateFolder } from "./errors.js";

async function faultsOf(folder, expected) {
  const { models, errors } = await validateFolder(folder);
  return [
    ...(models.length === 0 ? ["there is no model"] : []),
    ...errors
      .filter((error) => !expected.includes(error.code))
      .map((error) => `${error.code} at ${error.pointer}: ${error.message}`),
    ...expected
      .filter((code) => !errors.some((error) => error.code === code))
      .map((code) => `${code} is listed, and was not found`),
  ].map((fault) => `${folder}: ${fault}`);
}

const root = path.resolve(process.argv[2]);
const ids = (await readdir(root)).filter((name) => !name.startsWith("."));
const faults = [];
for (const id of ids) {
  const fixture = JSON.parse(await readFile(path.join(root, id, "fixture.json"), "utf8"));
  faults.push(...(await faultsOf(path.join(root, id, "control"), [])));
  faults.push(...(await faultsOf(path.join(root, id, "subject"), fixture.invalid ?? [])));
}
console.log([...faults, `${ids.length} fixtures, ${faults.length} faults`].join("\n"));
process.exitCode = faults.length > 0 || ids.length === 0 ? 1 : 0;
