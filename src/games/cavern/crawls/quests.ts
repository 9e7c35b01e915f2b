/** Hooks, villains and goals. Three crawls make a story: two lieutenants, and then their master. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import { capitalized, midSentence } from '../../../core/words.ts';
import type { Campaign, Quest } from './crawl.ts';
import { type Theme, THEMES } from './themes.ts';

export const CHAPTERS = 3;
const ERRANDS = ['rescue', 'recover', 'escape', 'slay'] as const;
const EPITHETS = ['the Cruel', 'the Hungry', 'One-Eye', 'the Grey', 'the Unsleeping', 'the Old'];
const CAPTIVES = [
  'Wenna the miller',
  'Brother Anselm',
  'Tobin the reeve’s son',
  'Mother Aldith',
  'Perrin the mapmaker',
];
const PRIZES = [
  'the Abbot’s Bell',
  'the Charter of Stowe',
  'the Harvest Crown',
  'the Silver Sickle',
  'the Ferryman’s Lamp',
];
const PATRONS = ['The reeve', 'The abbess', 'The guild of carters', 'A grey-faced widow', 'The baron’s steward'];
const PLACE_NAMES = ['Harrow Fell', 'Crow Tor', 'Blackmere', 'Withy Deep', 'Cold Ash', 'Gallow Hill', 'Thornscar'];

export interface Plot {
  readonly quest: Quest & { readonly villain: string };
  readonly theme: Theme;
  readonly errand: (typeof ERRANDS)[number];
  /** Whom to rescue, or what to recover. */
  readonly object: string;
  readonly finale: boolean;
  readonly ending: string;
}

export type World = (key: string) => Random;

/** The next crawl's plot, which depends on the seed and the campaign's progress alone. */
export function questFor(world: World, { chapters, crawls, theme: firstTheme }: Campaign): Plot {
  const [story, part] = [Math.floor(chapters / CHAPTERS), chapters % CHAPTERS];
  const themes = world('themes').shuffled(THEMES);
  const offset = Math.max(
    0,
    themes.findIndex(({ id }) => id === firstTheme),
  );
  const theme = must(themes[(story + offset) % themes.length]);
  const saga = world(`story ${story}`);
  const [band, patron, trouble] = [saga.pick(theme.bands), saga.pick(PATRONS), saga.pick(theme.troubles)];
  const epithets = saga.shuffled(EPITHETS);
  const villains = saga.shuffled(theme.names).map((name, index) => `${name} ${epithets[index]}`);
  const [villain, master] = [must(villains[part]), must(villains[CHAPTERS - 1])];
  const finale = part === CHAPTERS - 1;

  const random = world(`quest ${crawls}`);
  const errand = finale ? 'slay' : random.pick(ERRANDS);
  const object = random.pick(errand === 'rescue' ? CAPTIVES : PRIZES);
  const place = `${random.pick(theme.places)} of ${random.pick(PLACE_NAMES)}`;
  const reward = 200 + 50 * part + 100 * story + (finale ? 100 : 0);
  const opening = [
    `${capitalized(theme.foes)} ${trouble}. Folk call them ${midSentence(band)}, and the tracks lead to the ${place}.`,
    `${band} did not end with ${villains[0]}. The trail goes on to the ${place}, where ${villain} holds sway.`,
    `Now you know who drives ${midSentence(band)}. ${master} waits in the ${place}, with all who are left.`,
  ][part];
  const [plea, task, done] = {
    rescue: [
      `${villain} holds ${object} there, alive for now.`,
      `Find and talk to ${object}.`,
      `You bring ${object} up into the daylight.`,
    ],
    recover: [
      `${villain} has carried off ${object}.`,
      `Recover ${object} from its chest.`,
      `You carry ${object} home.`,
    ],
    escape: [
      `You have hardly gone in to scout when the roof falls behind you, and ${villain} guards the only other way out.`,
      'Find the far stairs, and escape.',
      'You stumble out under the sky, with much to report.',
    ],
    slay: [
      `There will be no peace while ${villain} lives.`,
      `Slay ${villain}.`,
      `${villain} will trouble nobody again.`,
    ],
  }[errand] as [string, string, string];
  const sequel = [
    `But fresh tracks lead on, towards ${villains[1]}.`,
    `And at last you have a name for the power behind it all: ${master}.`,
    `${band} is broken, and the bells ring all night.`,
  ][part];
  const hook = `${opening} ${plea} ${patron} has promised ${reward} gs.`;
  const quest = {
    title: `The ${place}`,
    hook,
    task,
    reward,
    villain,
    chapter: `${band}, part ${part + 1} of ${CHAPTERS}`,
  };
  return { quest, theme, errand, object, finale, ending: `${done} ${sequel}` };
}
