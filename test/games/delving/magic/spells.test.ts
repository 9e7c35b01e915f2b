import { describe, expect, it } from 'vitest';
import { count } from './bench.ts';
import { delving } from '../../../../src/games/delving/index.ts';
import { SPELLS_BY_LEVEL } from '../../../../src/games/delving/spells/lists.ts';
import { HARM } from './spell-cases/harm.ts';
import { LIFE } from './spell-cases/life.ts';
import { MATTER } from './spell-cases/matter.ts';
import { MIND } from './spell-cases/mind.ts';
import { SENSES } from './spell-cases/senses.ts';
import { SUMMONING } from './spell-cases/summoning.ts';
import { WARDS } from './spell-cases/wards.ts';

/** One case for each in the catalog. */
const CASES = { ...HARM, ...LIFE, ...MATTER, ...MIND, ...SENSES, ...SUMMONING, ...WARDS };

describe('spells', () => {
  const spells = delving.catalog.spells!;

  it('has the 102 of Tables 1.22 and 1.23, four in five of them automated', () => {
    expect(SPELLS_BY_LEVEL.cleric.flat().length + SPELLS_BY_LEVEL['magic-user'].flat().length - 2).toBe(102);
    expect(count(spells, ({ handling }) => handling === 'automated') / spells.length).toBeGreaterThan(0.8);
  });

  it.each(spells.map(({ id }) => id))('%s', (id) => CASES[id]!(id));
});
