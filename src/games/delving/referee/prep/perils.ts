/** What traps and curiosities do, in words for a referee. The rules are in explore/traps.ts and explore/finds.ts. */
import { must } from '../../../../core/errors.ts';
import { type Consequence, featureKind } from '../../data/features.ts';
import { TRAPS } from '../../data/traps.ts';
import type { Feature, Trap, TrapKind } from '../../dungeon/level.ts';

const SWIM = 'swim or drown';
const BARS = 'three tries at the bars, as at a stuck door, or';
const STRIKES = 'strikes as a 4 HD monster for 1-6';

/** By form. One alone serves for every form. */
const TRAP_EFFECTS: Readonly<Record<TrapKind, readonly string[]>> = {
  chute: ['the whole party goes down'],
  curse: ['save against spells'],
  deadfall: ['save against wands or take 6-36', 'save against wands or fall for 2-12'],
  distortion: ['2-12 hours are lost', 'a fall for 2-12', 'the party finds itself elsewhere on the level'],
  explosive: ['3-18 damage, or half with a save against breath'],
  geas: ['lose a point of strength a day until it is obeyed', 'a tenth of the purse, on coming home'],
  mantrap: [`${BARS} ${SWIM}`, `${BARS} take 3-18`, `${BARS} wandering monsters come`],
  pit: ['1-6 damage', '2-12 damage', '3-18 damage', '4-24 damage', '1-6 damage, then large snakes', SWIM],
  poison: [
    'save against poison or be helpless for 1-6 turns',
    'the first three save against poison or sleep for 1-6 hours',
    'save against poison or die',
  ],
  'spiked-pit': ['3-18 damage', '4-24 damage', '3-18 damage, and save against poison or die'],
  'spring-loaded': [STRIKES, `${STRIKES}, at each of the first three`, `${STRIKES}, and save against poison or die`],
  teleportation: ['the whole party goes'],
};

export function trapText({ kind, form }: Trap): string {
  const effects = TRAP_EFFECTS[kind];
  return `${TRAPS[kind].name}, ${TRAPS[kind].forms[form]} (${effects[form] ?? effects[0]})`;
}

function consequenceText(consequence: Consequence, danger: number): string {
  const dice = Math.ceil(danger / 2);
  const texts: Partial<Record<Consequence, string>> = {
    nothing: 'no effect',
    heal: 'heals 2-12',
    'heal-all': 'heals everyone 1-6',
    hurt: `${dice}-${6 * dice} damage`,
    poison: 'save against poison or die',
    curse: 'save against spells or be cursed',
    luck: '+2 on saving throws for a day',
    coins: `3-18 × ${20 * danger} gp`,
    gem: `a gem worth ${danger < 4 ? '350' : '1,000'} gp`,
    item: 'a random magic item',
    map: 'shows the map of this level',
    secrets: 'shows this level’s secret doors',
    alarm: 'wandering monsters come',
    teleport: 'the party finds itself elsewhere on the level',
  };
  return texts[consequence] ?? `+1 ${consequence}`;
}

/** How it looks, and what comes of meddling with it. */
export function featureWords({ kind, outcome }: Feature, danger: number): { look: string; effect: string } {
  const { look, name, verb, outcomes } = must(featureKind(kind));
  const [consequence, story] = must(outcomes[outcome]);
  return {
    look,
    effect: `${name}: ${verb}, once. ${story.replace(/\.$/, '')} (${consequenceText(consequence, danger)}).`,
  };
}
