import { createElement } from 'react';
import type { GameModule } from '../../../core/module.ts';
import { type ArenaTypes, editionOf } from '../../../games/arena/index.ts';
import { anyGameUi, type GameUi } from '../game-ui.ts';
import { ArenaTable } from './ArenaTable.tsx';
import { Blows } from './board/Blows.tsx';
import { duration } from './board/durations.ts';
import { Bodies, DroppedWeapons } from './board/Litter.tsx';
import { listControl } from './controls/list.tsx';
import { stepControl } from './controls/step.tsx';
import { meleeBuilder } from './figures/builder.ts';
import { arenaFigures } from './figures/index.ts';
import { arenaOptions } from './figures/options.tsx';
import { cardLines } from './forces/card-lines.ts';
import type { ArenaKit } from './kit.ts';
import { actQuestion } from './questions/act.tsx';
import { consentQuestion } from './questions/consent.ts';
import { initiativeQuestion } from './questions/initiative.tsx';
import { moveQuestion } from './questions/move.tsx';
import { reactQuestion } from './questions/react.tsx';
import { retreatQuestion } from './questions/retreat.tsx';

/** All that Melee needs. Another edition spreads it and adds its own parts. */
export const baseKit: ArenaKit = {
  questions: [initiativeQuestion, moveQuestion, actQuestion, reactQuestion, consentQuestion, retreatQuestion],
  controls: [
    stepControl,
    { ...stepControl, types: ['break-free'], shortcut: { hotkey: 'B' } },
    { ...listControl, types: ['draw-dagger'], shortcut: { hotkey: 'K' } },
  ],
  ground: [Bodies],
  air: [DroppedWeapons, Blows],
  cardLines,
  duration,
};

export function arenaUi(module: GameModule<ArenaTypes>, kit: ArenaKit, builder = meleeBuilder): GameUi {
  const edition = editionOf({ edition: module.id });
  return anyGameUi<ArenaTypes>({
    module,
    Table: (props) => createElement(ArenaTable, { ...props, kit }),
    duration: kit.duration,
    figures: arenaFigures(edition, builder),
    Options: arenaOptions(edition, builder),
  });
}
