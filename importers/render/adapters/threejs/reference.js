// The three.js adapter: `node reference.js CHROMIUM PROFILE`. One browser serves every request.
// It prints a line when it is ready. Then, for each line of input that holds a request's path, it
// leaves result.json and frame.rgb beside the request and prints {"log": "..."}.
import { readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

import { Browser } from './browser.js';

const readJson = async (path) => JSON.parse(await readFile(path, 'utf8'));

async function serve(browser, path, versions) {
  const request = await readJson(path);
  for (const model of request.models) {
    model.url = pathToFileURL(model.path).href;
  }
  const { result, frame, log } = await browser.invoke('probe', request);
  await writeFile(join(dirname(path), 'result.json'), JSON.stringify({ ...result, versions }));
  if (frame) {
    await writeFile(join(dirname(path), 'frame.rgb'), Buffer.from(frame, 'base64'));
  }
  return log.map((line) => `${line}\n`).join('');
}

const browser = new Browser(process.argv[2], process.argv[3]);
// A browser that is killed leaves its temporary files behind.
process.on('SIGTERM', () => browser.close());
try {
  const three = await readJson(new URL('node_modules/three/package.json', import.meta.url));
  const versions = { three: three.version, chromium: await browser.version() };
  await browser.open(new URL('page.html', import.meta.url).href);
  console.log('ready');
  for await (const path of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify({ log: await serve(browser, path, versions) }));
  }
} catch (error) {
  console.error(error.message.split('\n')[0]);
  process.exitCode = 1;
} finally {
  process.stdin.destroy();
  await browser.close();
}
