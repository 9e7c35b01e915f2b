import { sql } from 'kysely';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/server/storage/database.ts';
import { commitInGroup } from '../../src/server/storage/group-commit.ts';

async function notebook() {
  const folder = mkdtempSync(join(tmpdir(), 'tenfoot-group-'));
  const db = await openDatabase(folder);
  onTestFinished(() => db.destroy().then(() => rmSync(folder, { recursive: true })));
  await sql`create table notes (text)`.execute(db);
  const transactions = new Set();
  const write = (text) =>
    commitInGroup(db, async (transaction) => {
      transactions.add(transaction);
      await sql`insert into notes values (${text})`.execute(transaction);
      if (text === 'blot') throw new Error('A blot.');
      return text;
    });
  const notes = async () => (await sql`select text from notes`.execute(db)).rows.map(({ text }) => text);
  return { write, notes, transactions };
}

it('stores writes that arrive together in one transaction', async () => {
  const { write, notes, transactions } = await notebook();
  expect(await Promise.all(['a', 'b', 'c'].map(write))).toEqual(['a', 'b', 'c']);
  expect(transactions.size).toBe(1);
  expect(await notes()).toEqual(['a', 'b', 'c']);
});

it('stores the others once each when one of them fails', async () => {
  const { write, notes } = await notebook();
  const results = await Promise.allSettled(['a', 'blot', 'c'].map(write));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await notes()).toEqual(['a', 'c']);
});
