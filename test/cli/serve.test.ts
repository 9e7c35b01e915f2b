import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { tempFile, tenfoot } from './kit.ts';

it('serves with no command, and stops cleanly on a signal', async () => {
  const args = ['--import', 'tsx', 'src/cli/main.ts', '--port', '0', '--data', tempFile('data')];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void server.kill());
  const [greeting] = await once(server.stdout, 'data');
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(String(greeting))![0];
  expect((await fetch(`${url}/api/health`)).status).toBe(200);
  server.kill('SIGINT');
  expect(await once(server, 'exit')).toEqual([0, null]);
});

it('says when the port is taken', async () => {
  const occupant = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void occupant.close());
  await once(occupant, 'listening');
  const { port } = occupant.address() as AddressInfo;
  const result = await tenfoot('serve', '--port', String(port), '--data', tempFile('data'));
  expect(result).toEqual({ code: 2, out: '', err: expect.stringContaining(`Port ${port} is taken`) });
});

it('says when the data folder cannot be used', async () => {
  const result = await tenfoot('serve', '--port', '0', '--data', tempFile('data', 'a file, not a folder'));
  expect(result).toEqual({ code: 2, out: '', err: expect.stringContaining('Cannot open') });
});
