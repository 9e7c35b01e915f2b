import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCommandLine } from '../../src/cli/program.ts';
import { toyGame } from '../kit/toy-game.ts';
import { tempFolder, TestServer } from '../server/kit.ts';

async function tenfoot(...args: string[]) {
  let text = '';
  const code = await runCommandLine(args, { out: (more) => (text += more), err: (more) => (text += more) });
  return { code, text };
}

it('backs up a running server, and restores it to a new folder or over an old one', async () => {
  const server = await TestServer.toy();
  const { id, client } = await server.sitAtNew();
  await client.act('raise');
  const file = join(tempFolder(), 'games.db');
  expect(await tenfoot('backup', file, '--data', server.dataDir)).toMatchObject({
    code: 0,
    text: expect.stringContaining('1 game'),
  });
  expect(await tenfoot('backup', file, '--data', server.dataDir)).toMatchObject({
    code: 2,
    text: expect.stringContaining('exists'),
  });
  await client.act('raise');
  expect(await tenfoot('restore', file, '--data', server.dataDir)).toMatchObject({
    code: 2,
    text: expect.stringContaining('Stop it first'),
  });

  const folder = tempFolder();
  writeFileSync(join(folder, 'tenfoot.db'), 'damaged beyond repair');
  expect(await tenfoot('restore', file, '--data', folder)).toMatchObject({
    code: 0,
    text: expect.stringContaining('before-restore'),
  });
  const restored = await TestServer.hosted([toyGame], folder);
  const host = restored.browser();
  const { link } = JSON.parse((await tenfoot('host-link', '--data', folder, '--json')).text);
  await host.ok('POST', '/host', { token: link.split('#')[1] });
  expect((await host.connect(id)).view.stake).toBe(2);
});

it.each(['', 'format: 1'])('refuses to restore a file that is no backup: "%s"', async (text) => {
  const [folder, file] = [tempFolder(), join(tempFolder(), 'other.db')];
  writeFileSync(file, text);
  expect(await tenfoot('restore', file, '--data', folder)).toMatchObject({
    code: 2,
    text: expect.stringContaining('Nothing was changed'),
  });
  expect(readdirSync(folder)).toEqual([]);
});
