/** An encounter up to the first blow: surprise, distance and reaction. */
import { must } from '../../../core/errors.ts';
import type { Side } from '../../../core/game.ts';
import { type Modifier, sumOf } from '../../../core/modifiers.ts';
import { startBattle } from '../combat/battle.ts';
import { copyOf } from '../engine/clone.ts';
import {
  beginTask,
  chance,
  type Company,
  enlist,
  foesOf,
  groundOf,
  heroesOf,
  livingOf,
  placeRules,
  secretDie,
  taskOf,
  whisper,
} from '../engine/game.ts';
import { bandName } from '../engine/seeing.ts';
import { halt } from '../explore/turns.ts';
import { type Creature, isAlive, levelIn, PARTY, REFEREE } from '../model/creature.ts';
import { canAct, effectsOn, has } from '../model/effect.ts';
import { type Band, musterBand, temperOf } from '../monsters/bands.ts';
import { isFoundAsleep } from '../monsters/lairs.ts';
import type { DelvingState, Game } from '../state.ts';
import { reactionFor } from './reaction.ts';
import type { Encounter, Reaction } from './state.ts';

export interface Approach {
  readonly room?: string;
  /** Those who are left from an earlier meeting. */
  readonly survivors?: readonly Creature[];
  readonly doing?: string;
  /** The sides that know of the other, by light, noise or divination, and cannot be surprised. */
  readonly aware?: readonly Side[];
  /** The party has made enough noise to wake a sleeper. */
  readonly noisy?: boolean;
  /** The party is surprised whatever the dice say. */
  readonly ambushed?: boolean;
  /** The most feet that there is room for. */
  readonly within?: number;
  readonly reaction?: Reaction;
}

export const encounterOf = (state: DelvingState): Encounter => must(state.encounter, 'an encounter');
export const activeFoes = (company: Company): Creature[] => foesOf(company).filter(isAlive);

/** Hit dice, as a rough measure of a side. */
export function mightOf(creatures: readonly Creature[]): number {
  return creatures.reduce((sum, { hitDice }) => sum + hitDice.dice + hitDice.plus / 4, 0);
}

export const fightersOf = (company: Company): Creature[] =>
  livingOf(company).filter((member) => canAct(member) && member.role !== 'hireling' && !member.types.includes('horse'));

const FAIR_SHARE = 1.5;

/** The house rule `fairNumbers`: at most half again the party's hit dice, which count as six for each level below the first if that is more. */
export function thinned(state: DelvingState, creatures: Creature[], { depth }: Band): Creature[] {
  let budget = FAIR_SHARE * Math.max(mightOf(fightersOf(state)), 6 * (depth - 1));
  return creatures.filter((creature, index) => (budget -= Math.max(0.75, mightOf([creature]))) >= 0 || index === 0);
}

function surprisedSides(game: Game, foes: readonly Creature[], { aware = [], ambushed }: Approach): Side[] {
  const party = livingOf(game.state);
  const stealthy = party.every(
    (each) => has(each, 'silent') || has(each, 'invisible') || ['elf', 'halfling'].includes(each.kind),
  );
  const sneaksOn = stealthy || (party[0] && levelIn(party[0], 'thief') > 0) ? 3 : 5;
  const wary = aware.includes(PARTY) || party.some((each) => has(each, 'senses-creatures'));
  const sides: Side[] = [];
  if (ambushed || (!wary && secretDie(game, 'for surprise') >= temperOf(must(foes[0])).surprisesOn)) sides.push(PARTY);
  if (!ambushed && !aware.includes(REFEREE) && secretDie(game, 'for surprise') >= sneaksOn) sides.push(REFEREE);
  return sides;
}

/** Begins an encounter. Any walk or wait is broken off. */
export function meet(game: Game, band: Band, approach: Approach = {}): void {
  const { state, play } = game;
  const mustered = approach.survivors ? copyOf([...approach.survivors]) : musterBand(chance(game), band);
  const foes = state.options.fairNumbers && !approach.survivors ? thinned(state, mustered, band) : mustered;
  if (state.encounter || foes.length === 0 || livingOf(state).length === 0) return;
  halt(state);
  for (const foe of foes) enlist(state, foe, REFEREE);
  // A careful party can steal right up to a sleeping dragon.
  const asleep = !approach.noisy && !approach.reaction && isFoundAsleep(play.dice, band);
  const surprised = asleep ? [REFEREE] : surprisedSides(game, foes, approach);
  const { setting, distanceDice = 2 } = groundOf(state);
  const dice = surprised.length > 0 ? 1 : distanceDice;
  const inches = asleep ? 1 : play.dice.roll(dice, 6, { why: 'for the distance' }).total;
  const thrown = inches * (setting?.feetPerInch ?? 10);
  const feet = Math.min(thrown, approach.within ?? Infinity);
  const encounter: Encounter = {
    band,
    room: approach.room,
    feet,
    surprised,
    parleys: 0,
    gift: 0,
    reaction: approach.reaction,
  };
  state.encounter = encounter;
  play.tell({ type: 'met', name: bandName(state, encounter), feet, doing: asleep ? 'asleep' : approach.doing });
  if (surprised.length > 0)
    play.tell({ type: 'taken-unawares', party: surprised.includes(PARTY), foes: surprised.includes(REFEREE) });
  const { mind, alwaysAttacks } = temperOf(must(foes[0]));
  const hated = livingOf(state).some((member) => has(member, 'hated'));
  const foregone = approach.reaction ?? (mind === 'mindless' || alwaysAttacks || hated ? 'hostile' : undefined);
  beginTask(state, { kind: 'encounter', stage: 'reaction' });
  if (foregone) showMood(game, foregone);
}

/** What bears on every throw on Table 2.8. */
export function standing(state: DelvingState): Modifier[] {
  const foes = activeFoes(state);
  const alignment = foes[0]?.alignment ?? 'neutral';
  const heroes = heroesOf(state);
  const modifiers = livingOf(state)
    .flatMap(effectsOn)
    .flatMap((active) => active.hooks.reaction?.(active) ?? []);
  const opposed =
    alignment !== 'neutral' && heroes.some((hero) => hero.alignment !== 'neutral' && hero.alignment !== alignment);
  if (opposed) modifiers.push({ label: 'Law against chaos', value: -3 });
  else if (alignment !== 'neutral' && heroes.some((hero) => hero.alignment === alignment))
    modifiers.push({ label: 'Same alignment', value: 2 });
  if (foes[0] && temperOf(foes[0]).mind === 'animal') modifiers.push({ label: 'Hungry beasts', value: -2 });
  if (encounterOf(state).band.lair) modifiers.push({ label: 'In their lair', value: -1 });
  if (mightOf(fightersOf(state)) >= 2 * mightOf(foes)) modifiers.push({ label: 'Overawed', value: 1 });
  return modifiers;
}

/** Those who dislike the party attack it if they think that they can win. */
export function throwReaction(game: Game, more: readonly Modifier[] = []): Reaction {
  const { state, play } = game;
  const modifiers = [...standing(state), ...more];
  const { total, faces } = play.dice.roll(2, 6, { why: 'for their reaction', secret: true });
  whisper(game, { type: 'reaction-thrown', faces, modifiers });
  const reaction = reactionFor(total + sumOf(modifiers));
  return reaction === 'negative' && 2 * mightOf(activeFoes(state)) > mightOf(fightersOf(state)) ? 'hostile' : reaction;
}

export function showMood(game: Game, reaction: Reaction): void {
  const { state, play } = game;
  const encounter = encounterOf(state);
  encounter.reaction = reaction;
  taskOf(state, 'encounter').stage = 'choice';
  if (encounter.surprised.includes(REFEREE)) return;
  play.tell({ type: 'mood-shown', reaction });
  const helpless = encounter.surprised.includes(PARTY) || encounter.parleys > 0 || !livingOf(state).some(canAct);
  const mayEvade =
    encounter.parleys === 0 && livingOf(state).some(canAct) && placeRules(state).pursuit?.mayEvade(state);
  if (reaction !== 'hostile' || !helpless) encounter.surprised = [];
  else if (!mayEvade) joinBattle(game);
}

export function joinBattle(game: Game, canFlee = true): void {
  const { state } = game;
  const encounter = encounterOf(state);
  const { feet, band } = encounter;
  const surprised = encounter.surprised.length === 1 ? encounter.surprised : [];
  Object.assign(encounter, { reaction: 'hostile', surprised: [], ending: undefined });
  encounter.hpBefore ??= Object.fromEntries(livingOf(state).map(({ id, hp }) => [id, hp]));
  taskOf(state, 'encounter').stage = 'battle';
  state.party.restOwed = Math.max(state.party.restOwed, 1);
  const ground = groundOf(state);
  if (ground.encircles && surprised.includes(PARTY) && activeFoes(state).length > 1)
    game.play.tell({ type: 'encircled' });
  startBattle(game, { ...ground, feet: Math.max(10, feet), surprised, lair: band.lair, canFlee });
}
