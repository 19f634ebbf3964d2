import assert from 'node:assert/strict';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { installAlone, testConsumer } from './consumer.js';
import { run, temporaryFolder } from './project.js';

// A repository of the files as they stand, so that changes are tested before they are committed.
const repository = temporaryFolder();
const files = (await run('git ls-files -z --cached --others --exclude-standard')).split('\0').filter(existsSync);
for (const file of files) cpSync(file, join(repository, file));
await run('git init --quiet && git add --all', repository);
await run('git -c user.name=Test -c user.email=test@example.com commit --quiet --no-gpg-sign -m Snapshot', repository);

testConsumer('Git', await installAlone(`git+${pathToFileURL(repository)}`));

test('in a checkout, "prepare" neither installs nor builds', async () => {
  await run('npm run prepare', repository);
  assert.deepEqual(
    ['dist', 'node_modules'].filter((name) => existsSync(join(repository, name))),
    [],
  );
});
