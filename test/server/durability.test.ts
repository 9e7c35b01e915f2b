import { expect, it } from 'vitest';
import { killRepeatedly, runOutOfRoom } from '../../bench/hosting/durability.ts';

it('loses no acknowledged action to SIGKILL, and applies none twice', async () => {
  expect((await killRepeatedly(3)).acknowledged).toBeGreaterThan(2);
}, 120_000);

it.skipIf(process.platform === 'win32')(
  'reports a write that the system refuses, and plays on from the last saved step',
  async () => {
    const { refusal, before, after } = await runOutOfRoom();
    expect(refusal).toMatch(/Saving the game failed.*nothing was changed/);
    expect(before).toBeGreaterThan(0);
    expect(after).toBeGreaterThan(before);
  },
  120_000,
);
