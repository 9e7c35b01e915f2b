import type { CatalogEntry } from '../../../core/module.ts';
import { counted } from '../../../core/words.ts';
import type { Spell } from './spell.ts';

/** "2 ST + 1 a turn". */
export function costText({ cost, upkeep, variable, costFor }: Spell): string {
  const casting = variable || costFor ? `${cost}+ ST` : `${cost} ST`;
  return upkeep > 0 ? `${casting} + ${upkeep} a turn` : casting;
}

export function spellEntry(spell: Spell): CatalogEntry {
  const { id, name, iq, kind, cost, upkeep, turns = null } = spell;
  const lasts = turns === null ? '' : `, ${counted(turns, 'turn')}`;
  const summary = `IQ ${iq}, ${kind}, ${costText(spell)}${lasts}. ${spell.summary}`;
  return { id, name, summary, iq, kind, cost, upkeep, turns };
}
