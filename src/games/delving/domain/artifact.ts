/** "Artifacts". Each world hides one, which follows from its seed alone. All three are Tenfoot's own. */
import { seededDice } from '../../../core/dice/seeded.ts';
import { must } from '../../../core/errors.ts';
import { distance, type Hex } from '../../../hex/index.ts';
import { harm, heal } from '../combat/harm.ts';
import { command } from '../engine/define.ts';
import { chance, type Company, livingOf } from '../engine/game.ts';
import { TURN } from '../model/calendar.ts';
import { type Alignment, ALIGNMENTS, type Creature } from '../model/creature.ts';
import type { Hooks } from '../model/effect.ts';
import { addHoard, emptyHoard, type Item } from '../model/item.ts';
import { rollBand } from '../monsters/bands.ts';
import { askReferee, chronicle } from '../referee/oracle.ts';
import type { DelvingState, Game } from '../state.ts';
import { findBearings } from '../wilds/bearings.ts';
import { wildsIn } from '../wilds/chart.ts';
import { hexOf, keptWorld, overlandOf, setTrove } from '../wilds/lands.ts';
import { markLead, whereText } from '../wilds/leads.ts';
import { hexesAbout, HOME, type Land } from '../world/index.ts';

interface Artifact extends Hooks {
  readonly summary: string;
  readonly history: string;
  readonly gear: string;
  /** An entry that `rollBand` reads. */
  readonly guardian: string;
  readonly guardedBy: string;
  /** The one way to destroy it. */
  readonly bane: string;
}

const bonus = (label: string, value: number) => () => ({ label, value });

const ARTIFACTS: Readonly<Record<Alignment, Artifact>> = {
  lawful: {
    name: 'The Crown of the First Assize',
    history: 'It was worn by the queen who first made law between men and dwarfs.',
    summary: 'Its wearer has +6 to reactions and saving throws, and is proof against charm, fear, sleep and drain.',
    ...{
      gear: 'helm',
      guardian: 'living-statue-stone',
      guardedBy: 'a living statue of stone, which no weapon of less than +2 can harm',
      bane: 'laid on the grave of the one man whom it judged wrongly',
    },
    immunities: ['charm', 'fear', 'sleep', 'drain'],
    reaction: bonus('The Crown', 6),
    saveBonus: bonus('The Crown', 6),
  },
  neutral: {
    name: 'The Green Heart',
    history: 'It was cut from the first oak, and is still growing.',
    summary: 'Its wearer regains 1 hit point a minute, never tires, and is proof against fire, cold and poison.',
    ...{
      gear: 'amulet',
      guardian: 'hydra-11-12-headed',
      guardedBy: 'a great hydra',
      bane: 'planted where the first oak stood',
    },
    immunities: ['fire', 'cold', 'poison'],
    flags: ['tireless'],
    onTime: (_, { self }, minutes) => void heal(self, Math.ceil(Math.min(minutes, 100 * TURN))),
  },
  chaotic: {
    name: 'The Girdle of the Red King',
    history: 'Its maker pulled down nine cities, and last of all his own.',
    summary: 'Its wearer strikes at +5, for 4-24 damage.',
    ...{
      gear: 'girdle',
      guardian: 'gothrog',
      guardedBy: 'a gothrog, which fire and plain weapons cannot harm',
      bane: 'unbuckled in the ashes of the ninth city',
    },
    toHit: bonus('The Girdle', 5),
    damageDice: (_, { missile }) => (missile ? undefined : { dice: 4, plus: 0 }),
  },
};

const idOf = (alignment: Alignment): string => `${alignment}-artifact`;

/** Whoever puts on one of another alignment takes 10-60 damage, and cannot keep it on. */
export const ARTIFACT_EFFECTS: Readonly<Record<string, Hooks>> = Object.fromEntries(
  ALIGNMENTS.map((alignment): [string, Hooks] => [
    idOf(alignment),
    {
      ...ARTIFACTS[alignment],
      onEquipped(game, { self, item }) {
        if (self.alignment === alignment) return;
        delete item?.inUse;
        harm(game, self, 10 * game.play.dice.roll(1, 6, { why: 'for the artifact’s wrath' }).total, {
          cause: ARTIFACTS[alignment].name,
        });
      },
    },
  ]),
);

/** In hexes from home. */
const HIDDEN_AT = 9;
const UNMADE_AT = 20;
const UNMAKING_XP = 100_000;

function spotAt(state: DelvingState, hexes: number): Hex {
  const { seed } = overlandOf(state);
  const world = keptWorld(seed, must(state.campaign).town);
  const isBare = ({ terrain, river, landmark }: Land): boolean =>
    !['sea', 'mountain'].includes(terrain) && river.length === 0 && !landmark;
  const ring = seededDice(`${seed} artifact ${hexes}`).shuffled(
    hexesAbout(HOME, hexes).filter((hex) => distance(HOME, hex) === hexes),
  );
  return ring.find((hex) => isBare(world(hex))) ?? must(ring[0]);
}

/** The party learns of it, and its resting place goes on the map. */
export function learnOfArtifact(game: Game, source: string): void {
  const { state } = game;
  if (state.domain.artifact) return;
  const alignment = seededDice(`${overlandOf(state).seed} artifact`).pick(ALIGNMENTS);
  const { name, history, summary, gear, guardian, guardedBy, bane } = ARTIFACTS[alignment];
  const [at, baneAt, town] = [spotAt(state, HIDDEN_AT), spotAt(state, UNMADE_AT), must(state.campaign).town];
  const lore = `${history} It is ${alignment}, and smites any other who puts it on. ${summary} It lies ${whereText(HOME, at)} of ${town}, guarded by ${guardedBy}. It can be destroyed only by being ${bane}, ${whereText(HOME, baneAt)}.`;
  const hoard = emptyHoard();
  addHoard(hoard, overlandOf(state).troves[at]?.hoard ?? emptyHoard());
  hoard.items.push({
    id: '',
    gear,
    name,
    count: 1,
    weight: 1,
    known: true,
    nature: { id: idOf(alignment), name, alignment, artifact: true },
  });
  setTrove(state, at, { hoard, guard: rollBand(chance(game), guardian, { depth: 1, count: 1 }) });
  markLead(state, { at, kind: 'treasure', text: `${name} lies here, guarded by ${guardedBy}.` });
  markLead(state, { at: baneAt, kind: 'quest', text: `${name} can be destroyed here.` });
  state.domain.artifact = { name, lore, baneAt };
  chronicle(game, `${source} ${name}. ${lore}`, 'rumour');
}

export function stumbleOnArtifact(game: Game, { at }: Land): void {
  const { state } = game;
  if (state.domain.artifact || distance(HOME, at) !== HIDDEN_AT || at !== spotAt(state, HIDDEN_AT)) return;
  findBearings(game);
  learnOfArtifact(game, 'A standing stone here tells of');
}

const isArtifact = ({ nature }: Item): boolean => nature?.artifact === true;
const bearerOf = (company: Company): Creature | undefined =>
  livingOf(company).find(({ items }) => items.some(isArtifact));

export const loreCommands = {
  unmake: command(
    'unmake',
    {},
    {
      during: ['wilds'],
      offers: () => [{ type: 'unmake' }],
      refusal(view) {
        if (!bearerOf(view)) return 'The party carries no artifact.';
        return wildsIn(view).at === view.domain.artifact?.baneAt ? undefined : 'It can be destroyed in only one place.';
      },
      apply(game) {
        const { state } = game;
        const [artifact, bearer] = [must(state.domain.artifact), must(bearerOf(state))];
        findBearings(game);
        if (hexOf(state) !== artifact.baneAt) return;
        bearer.items = bearer.items.filter((item) => !isArtifact(item));
        artifact.unmade = true;
        state.party.unbankedXp += UNMAKING_XP;
        chronicle(game, `${artifact.name} is no more, and the world is the quieter for it.`);
      },
    },
  ),
  /** No state could express another world, so the referee says whether the way opens, and tells what lies beyond. */
  'seek-other-world': command(
    'seek-other-world',
    {},
    {
      during: ['leisure'],
      offers: (view) => (bearerOf(view) ? [{ type: 'seek-other-world' }] : []),
      apply: (game) =>
        askReferee(game, {
          question: 'Does the party find a way to another world?',
          likelihood: bearerOf(game.state) ? 'likely' : 'remote',
        }),
    },
  ),
};
