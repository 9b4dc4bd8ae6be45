// Usage: node models.js DIR... Validates all their models in one process, for tests/bench/run.
import { validateFolder } from "./errors.js";

for (const folder of process.argv.slice(2)) {
  const { models, errors } = await validateFolder(folder);
  console.log(`${folder}: ${models.length} models, ${errors.length} errors`);
  process.exitCode ||= models.length > 0 ? 0 : 2;
}
