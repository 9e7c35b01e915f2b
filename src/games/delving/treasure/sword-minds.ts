/** Rolling an intelligent sword. */
import type { Random } from '../../../core/dice/dice.ts';
import { counted, listed } from '../../../core/words.ts';
import type { Alignment } from '../model/creature.ts';
import { spellName } from '../spells/lists.ts';
import {
  EXCEPTIONAL_POWERS,
  type Speech,
  SWORD_ALIGNMENT,
  SWORD_INTELLIGENCE,
  SWORD_LANGUAGES,
  SWORD_POWERS,
  SWORD_PURPOSES,
} from './data/swords.ts';
import { entryAt, type Table, throwOn } from './table.ts';

export interface SwordMind {
  readonly intelligence: number;
  readonly ego: number;
  readonly speech: Speech;
  /** Beside its alignment's tongue. */
  readonly languages: readonly string[];
  readonly powers: readonly string[];
  /** Whom it was forged to slay: a key of `QUARRY`. */
  readonly purpose?: string;
}

const TONGUES = ['common', 'elf', 'dwarf', 'orc', 'goblin', 'dragon', 'giant', 'hobgoblin', 'gnoll', 'kobold'];

/** A power that the sword already has is thrown again. */
function addPower(random: Random, powers: string[], on: Table<string | number>): void {
  const found = throwOn(random, on);
  if (typeof found === 'number')
    for (let left = found; left > 0 && powers.length < 8; left--) addPower(random, powers, on);
  else if (found === 'exceptional') addPower(random, powers, EXCEPTIONAL_POWERS);
  else if (powers.includes(found)) addPower(random, powers, on);
  else powers.push(found);
}

function rollLanguages(random: Random): string[] {
  const once = (): number => {
    const found = throwOn(random, SWORD_LANGUAGES);
    return found === 'twice' ? once() : found;
  };
  const first = throwOn(random, SWORD_LANGUAGES);
  const count = first === 'twice' ? once() + once() : first;
  return ['common', ...random.shuffled(TONGUES.slice(1))].slice(0, count);
}

export function rollSwordMind(random: Random): (SwordMind & { alignment: Alignment }) | undefined {
  const intelligence = random.roll(2, 6).total;
  const row = entryAt(SWORD_INTELLIGENCE, intelligence);
  if (!row) return undefined;
  const powers: string[] = [];
  for (let left = row.powers; left > 0 && powers.length < 8; left--) addPower(random, powers, SWORD_POWERS);
  if (row.exceptional) addPower(random, powers, EXCEPTIONAL_POWERS);
  const languages = row.speech === 'empathic' ? [] : rollLanguages(random);
  const ego = random.roll(2, 6).total + Math.max(languages.length, powers.length);
  const mind = {
    intelligence,
    ego,
    speech: row.speech,
    languages,
    powers,
    alignment: throwOn(random, SWORD_ALIGNMENT),
  };
  if (intelligence < 9 || ego < 9) return mind;
  return { ...mind, intelligence: 12, ego: 12, purpose: throwOn(random, SWORD_PURPOSES) };
}

export function mindText({ intelligence, ego, speech, languages, powers, purpose }: SwordMind): string {
  const tongues = languages.length > 0 ? `, ${counted(languages.length + 1, 'language')}` : '';
  const aim = purpose ? ` Forged to slay ${purpose}.` : '';
  return `Intelligence ${intelligence}, ego ${ego}, ${speech}${tongues}. Powers: ${listed(powers.map(spellName))}.${aim}`;
}
