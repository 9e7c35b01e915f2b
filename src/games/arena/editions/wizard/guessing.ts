/** Fills in what a view leaves out, so that a bot can play on from it. Every guess rests on the view alone. */
import type { Random } from '../../../../core/dice/dice.ts';
import type { Viewer } from '../../../../core/game.ts';
import { totalOf } from '../../../../core/lists.ts';
import { distance, type Hex } from '../../../../hex/index.ts';
import { fits } from '../../facing.ts';
import { isFighting, uniformCopyOf } from '../../figure.ts';
import { homeSideOf, isWizard, spellOf } from '../../magic/effects.ts';
import { drain } from '../../magic/enchant.ts';
import type { Spell } from '../../magic/spell.ts';
import type { Effect } from '../../magic/state.ts';
import { isHidden, NOWHERE } from '../../magic/terrain.ts';
import { SPELLS } from '../../spells/index.ts';
import type { ArenaState, Figure } from '../../state.ts';

function learnableBy({ sheet }: Figure): Spell[] {
  return [...SPELLS.values()].filter(({ iq }) => iq <= sheet.iq);
}

const OTHER_SPELLS_GUESSED = 5;

/** Few wizards go without their best missile, a summoning and an illusion. The rest of a list is anybody's guess. */
function guessSpells(wizard: Figure, random: Random): void {
  const learnable = learnableBy(wizard);
  const summonings = learnable.filter(({ aim }) => aim.at === 'being');
  const known = new Set([
    learnable.findLast(({ kind }) => kind === 'missile'),
    random.shuffled(summonings)[0],
    learnable.find(({ unreal }) => unreal === 'illusion'),
    ...random.shuffled(learnable).slice(0, OTHER_SPELLS_GUESSED),
  ]);
  wizard.sheet = { ...wizard.sheet, spells: [...known].filter((spell) => spell !== undefined).map(({ id }) => id) };
}

const ST_SPENT_A_TURN = { least: 1.4, most: 3.2 };
const ST_KEPT = 2;

function guessFatigue(state: ArenaState, wizard: Figure, random: Random): void {
  const { least, most } = ST_SPENT_A_TURN;
  // Until it casts, this turn has cost it only renewals.
  const turns = state.record.turn - (wizard.turn.option === 'cast' ? 0 : 0.8);
  const spent = Math.round(turns * (least + (most - least) * random.fraction()));
  drain(wizard, Math.max(0, Math.min(spent, wizard.st - ST_KEPT)));
}

/**
 * Relative odds, a summoning's being 1. An illusion is usually of something big, disbelief tells against it, and a wound
 * rules out an image.
 */
function oddsOf(spell: Spell, state: ArenaState, maker: Figure, being: Figure): number {
  const { aim, unreal } = spell;
  if (!unreal) return Number(being.conjured === true && aim.at === 'being' && aim.monster === being.sheet.kind);
  const form = being.conjured ? being.sheet.kind : 'double';
  if (!spell.choices?.(state, maker, undefined).some(({ id }) => id === form)) return 0;
  if (unreal === 'illusion') return (being.sheet.st >= 20 ? 3 : 0.4) * 0.3 ** (being.doubted ?? 0);
  return being.conjured && being.st < being.sheet.st ? 0 : 0.1;
}

function guessOrigin(state: ArenaState, maker: Figure, being: Figure, random: Random): void {
  const spells = learnableBy(maker).filter(({ sustainsBeing }) => sustainsBeing);
  const odds = spells.map((spell) => oddsOf(spell, state, maker, being));
  let left = random.fraction() * totalOf(odds);
  const spell = spells.find((_, index) => (left -= odds[index] ?? 0) < 0);
  if (!spell) return;
  const { id, upkeep, unreal } = spell;
  const origin: Effect = {
    key: `guess:${being.id}`,
    spell: id,
    caster: maker.id,
    power: 1,
    upkeep,
    prepaid: 0,
    knownTo: [maker.side],
    turns: null,
    unreal,
  };
  being.effects = [...being.effects, origin];
}

/** Of figures that look alike, one is real. */
function guessDoubles(figures: readonly Figure[], random: Random): Figure[] {
  const twins = random.shuffled(figures.filter(({ twinned, conjured }) => twinned && !conjured));
  const stem = ({ sheet }: Figure): string => sheet.name.replace(/ \d+$/, '');
  return twins.filter((twin, index) => twins.findIndex((other) => stem(other) === stem(twin)) < index);
}

/** An enemy's spell must be somebody's, or it would never need renewing. */
function guessCasters(state: ArenaState, subject: Figure, wizards: readonly Figure[]): void {
  const caster = wizards.find((each) => each === subject) ?? wizards[0];
  if (!caster) return;
  subject.effects = subject.effects.map((effect, index) => {
    if (effect.caster !== '') return effect;
    const { upkeep } = spellOf(state, effect.spell);
    return { ...effect, key: `guess:${subject.id}:${index}`, caster: caster.id, upkeep };
  });
}

const PLACES_CONSIDERED = 12;

function guessPlace(state: ArenaState, figure: Figure, random: Random): void {
  const { lastSeen = 0 } = figure;
  const places: Hex[] = [];
  for (const hex of state.map.hexes.toSorted((one, other) => distance(one, lastSeen) - distance(other, lastSeen))) {
    figure.hex = hex;
    const hides = fits(state, figure, hex, figure.facing) && isHidden(state, figure);
    if (hides && places.push(hex) === PLACES_CONSIDERED) break;
  }
  figure.hex = places.length > 0 ? random.pick(places) : NOWHERE;
}

export function guessSecrets(state: ArenaState, viewer: Viewer, random: Random): ArenaState {
  state.figures = state.figures.map(uniformCopyOf);
  const enemies = state.figures.filter(
    (each) => each.side !== viewer && homeSideOf(each) !== viewer && isFighting(each),
  );
  const doubles = guessDoubles(enemies, random);
  const wizards = enemies.filter((figure) => isWizard(figure) && !doubles.includes(figure));
  const casters = random.shuffled(wizards.filter(({ hasCast }) => hasCast));
  for (const wizard of wizards) guessSpells(wizard, random);
  for (const caster of casters) guessFatigue(state, caster, random);
  for (const figure of state.figures) guessCasters(state, figure, casters);
  for (const figure of enemies) {
    const maker = casters.find(({ side }) => side === figure.side);
    if (maker && (figure.conjured || doubles.includes(figure))) guessOrigin(state, maker, figure, random);
    if (figure.hex === NOWHERE) guessPlace(state, figure, random);
  }
  return state;
}
