import type { CatalogEntry } from '../../../core/module.ts';
import type { Chapter } from '../engine/chapter.ts';
import { livingOf, membersOf, placeRules } from '../engine/game.ts';
import { has } from '../model/effect.ts';
import type { Game } from '../state.ts';
import { magicCommands } from './commands.ts';
import { magicNarrators } from './events.ts';
import { harmSpells } from './families/harm.ts';
import { lifeSpells } from './families/life.ts';
import { matterSpells } from './families/matter.ts';
import { mindSpells } from './families/mind.ts';
import { senseSpells } from './families/senses.ts';
import { summoningSpells } from './families/summoning.ts';
import { wardSpells } from './families/wards.ts';
import { REVERSE_OF, SPELL_IDS, SPELL_LISTS, spellLevel } from './lists.ts';
import { memorize } from './memory.ts';
import { enrolFamilies, POWERS } from './power.ts';
import { suggestMagic } from './tactics.ts';
import { must } from '../../../core/errors.ts';

const effects = enrolFamilies([
  mindSpells,
  harmSpells,
  lifeSpells,
  wardSpells,
  summoningSpells,
  senseSpells,
  matterSpells,
]);

function entryFor(id: string): CatalogEntry {
  const { name, summary, range, handling = 'automated' } = must(POWERS.get(id), `the spell "${id}"`);
  const lists = SPELL_LISTS.filter((list) => spellLevel(list, id) > 0);
  const levels = Object.fromEntries(lists.map((list) => [list, spellLevel(list, id)]));
  const who = lists.map((list) => `${list} ${levels[list]}`).join(', ');
  const reverseOf = REVERSE_OF.get(id);
  return {
    id,
    name,
    summary: `${summary} (${who})`,
    levels,
    ...(range && { range }),
    ...(reverseOf && { reverseOf }),
    handling,
  };
}

function onRested({ state }: Game): void {
  const party = membersOf(state);
  for (const member of livingOf(state)) {
    for (const { nature } of member.items) delete nature?.used;
    if (!member.casting || has(member, 'helpless')) continue;
    memorize(party, member);
    member.casting.fresh = true;
    member.casting.spent = member.casting.spent?.filter((deed) => deed === 'commune' && !placeRules(state).haven) ?? [];
  }
}

export const magicChapter: Chapter = {
  commands: magicCommands,
  narrators: magicNarrators,
  effects,
  catalog: { spells: SPELL_IDS.map(entryFor) },
  onRested,
  onTime({ state }) {
    if (state.campaign && !placeRules(state).haven)
      for (const { casting } of membersOf(state)) if (casting?.fresh) casting.fresh = false;
  },
  suggest: suggestMagic,
};
