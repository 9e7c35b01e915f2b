import { z } from 'zod';
import { scenarioSchema } from '../../../core/scenario.ts';
import { fields, givenName } from '../../../core/schema.ts';
import { figureSchema } from './figure.ts';
import type { DelvingSetup, HouseRules } from './setup.ts';

const on = z.boolean().optional();
const options = fields({
  gentle: on,
  fullFirstHitDie: on,
  deathsDoor: on,
  bindWounds: on,
  fairNumbers: on,
  fullPurse: on,
});

function houseRules({ gentle = false, ...given }: z.output<typeof options>): HouseRules {
  return {
    fullFirstHitDie: gentle,
    deathsDoor: gentle,
    bindWounds: gentle,
    fairNumbers: gentle,
    fullPurse: gentle,
    ...given,
  };
}

export const delvingScenario = scenarioSchema({
  game: 'delving',
  side: fields({ name: givenName, figures: z.array(figureSchema).default([]) }),
  fields: { options: options.default({}) },
  setup(file, report): DelvingSetup {
    if (file.sides.length > 2) report(['sides'], 'Delving Deeper has two sides: the party and the referee.');
    file.sides.forEach(({ figures }, side) => {
      if (figures.length === 0) report(['sides', side], 'Each side of a set fight needs a figure.');
    });
    return {
      options: houseRules(file.options),
      engaged: file.start === 'engaged',
      figures: file.sides.map(({ figures }) => figures),
    };
  },
});
