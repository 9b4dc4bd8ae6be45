// Usage: node models.js DIR. Validates every model in DIR in one process, for tests/bench/run.
import { validateFolder } from "./errors.js";

const { models, errors } = await validateFolder(process.argv[2]);
console.log(`${models.length} models, ${errors.length} errors`);
process.exitCode = models.length > 0 ? 0 : 2;
