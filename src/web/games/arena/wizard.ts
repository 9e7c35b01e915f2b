import { givenNameFor } from '../../../games/arena/career/names.ts';
import { wizardShape } from '../../../games/arena/editions/wizard/creation.ts';
import { wizard, WIZARD_OPTIONS } from '../../../games/arena/index.ts';
import { freshDice } from '../fresh-dice.ts';
import type { GameUi } from '../game-ui.ts';
import { arenaUi, baseKit } from './arena-ui.ts';
import { type Builder, meleeBuilder } from './figures/builder.ts';
import { GearPanel } from './figures/GearPanel.tsx';
import { SpellsPanel } from './figures/SpellsPanel.tsx';
import { withMagic } from './magic/kit.ts';

const builder: Builder = {
  ...meleeBuilder,
  newFigure: () => ({
    name: givenNameFor('human', freshDice()),
    st: 10,
    dx: 11,
    iq: 11,
    spells: ['staff', 'magic-fist', 'blur', 'image', 'summon-wolf', 'fire', 'trip', 'illusion'],
  }),
  shape: () => wizardShape,
  panels: meleeBuilder.panels.toSpliced(meleeBuilder.panels.indexOf(GearPanel), 0, SpellsPanel),
  switches: [
    { key: 'courtesy', label: 'Courtesy', hint: WIZARD_OPTIONS.courtesy },
    { key: 'timeLimits', label: 'Time limits', hint: WIZARD_OPTIONS.timeLimits },
    { key: 'cappedMissiles', label: 'Capped missile spells', hint: WIZARD_OPTIONS.cappedMissiles },
    { key: 'ironHindersMagic', label: 'Iron hinders magic', hint: WIZARD_OPTIONS.ironHindersMagic },
    ...meleeBuilder.switches,
  ],
};

const ui = arenaUi(wizard, withMagic(baseKit), builder);

/** The gladiator's ladder of bouts is Melee's alone. */
export const wizardUi: GameUi = { ...ui, hasSecrets: true, figures: { ...ui.figures, challenges: undefined } };
