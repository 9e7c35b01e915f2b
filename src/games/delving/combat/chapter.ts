import type { Chapter } from '../engine/chapter.ts';
import { PARTY } from '../model/creature.ts';
import { nextInBattle, proceedInBattle } from './battle.ts';
import { combatCommands } from './commands.ts';
import { COMBAT_CONDITIONS } from './conditions.ts';
import { turnOf } from './field.ts';
import { MOUNTED_EFFECTS } from './mounted.ts';
import { combatNarrators } from './narrate.ts';
import { adviseBattle, holdTheLine } from './tactics.ts';

export const combatChapter: Chapter = {
  commands: combatCommands,
  tasks: {
    battle: {
      next: nextInBattle,
      proceed: proceedInBattle,
      question: (state) => ({ kind: 'battle', side: turnOf(state).asking[0] ?? PARTY }),
      advise: adviseBattle,
      hold: holdTheLine,
    },
  },
  narrators: combatNarrators,
  effects: { ...COMBAT_CONDITIONS, ...MOUNTED_EFFECTS },
};
