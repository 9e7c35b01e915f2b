/** When the tactician casts a spell or uses an item, for either side. */
import { inFront, fieldOf, otherSide, standingOf } from '../combat/field.ts';
import { livingOf, membersOf } from '../engine/game.ts';
import type { Creature } from '../model/creature.ts';
import { hooksOf } from '../model/effect.ts';
import { bookPrice } from '../treasure/nature.ts';
import type { DelvingView } from '../view.ts';
import type { MagicAction } from './actions.ts';
import { classOf, hasBook, listOf, slotsOf } from './memory.ts';
import { useOf, useRefusal } from './options.ts';
import { type MagicSource, sourcesOf } from './sources.ts';
import type { Use } from './use.ts';
import { menaceOf, totalMenace } from './worth.ts';

/** The foes worth aiming at: the greatest, and the ends of each rank. A tie goes to the rear, clear of any melee. */
function likelyTargets(view: DelvingView, foes: readonly Creature[]): Creature[] {
  const front = foes.filter((foe) => inFront(fieldOf(view), foe));
  const rear = foes.filter((foe) => !front.includes(foe));
  const greatest = foes.toSorted((a, b) => menaceOf(b) - menaceOf(a))[0];
  return [...new Set([rear[0], greatest, front[0], rear.at(-1)])].filter((foe) => foe !== undefined);
}

/** What a use must be worth. A party on an expedition has other fights to come, and hoards what will not come back. */
function priceOf(view: DelvingView, user: Creature, { spends }: MagicSource, danger: number): number {
  const blow =
    user.careers.every((career) => career.class === 'magic-user') && user.careers.length > 0
      ? 1
      : 2 + user.hitDice.dice;
  if (!view.campaign || view.seesAll || danger > 1) return blow;
  const thrift = { memory: 8, charge: 12, writing: 16, itself: 12 }[String(spends)] ?? 0;
  return blow + thrift * (danger < 0.25 ? 3 : 1);
}

/** What the tactician would have this creature cast or use in battle, if anything. */
export function adviseUse(view: DelvingView, user: Creature): Use | undefined {
  const sources = sourcesOf(user).filter(({ power }) => power.worth);
  if (!view.battle || sources.length === 0) return undefined;
  const [friends, foes] = [standingOf(view, user.side), standingOf(view, otherSide(user.side))];
  const allies = Object.values(view.creatures).filter(({ side, status }) => side === user.side && status === 'alive');
  const marks = likelyTargets(view, foes);
  const danger = totalMenace(foes) / Math.max(1, totalMenace(friends));
  const declared = Object.entries(view.battle.intents).flatMap(([id, intent]) =>
    id !== user.id && intent.do === 'use' ? [intent.use.power] : [],
  );
  let best: { use: Use; margin: number } | undefined;
  for (const from of sources) {
    const { power, item, level } = from;
    if (declared.includes(power.id) && danger < 1) continue;
    const price = priceOf(view, user, from, danger);
    for (const target of { self: [user], friend: allies, foe: marks, anyone: [...marks, ...allies], fallen: [] }[
      power.aim
    ]) {
      const use = useOf(
        { power: power.id, item: item?.id },
        power.aim === 'self' ? undefined : target.id,
        power.choices?.(view, user, item)[0]?.value,
      );
      const margin = (power.worth?.({ view, user, target, level, friends, foes }) ?? 0) - price;
      if (margin > (best?.margin ?? 0) && !useRefusal(view, user, use)) best = { use, margin };
    }
  }
  return best?.use;
}

/** The first of these powers that anyone in the party can use on the target. */
export function firstUse(view: DelvingView, powers: readonly string[], target?: Creature): MagicAction | undefined {
  const known = livingOf(view).flatMap((user) => sourcesOf(user).map((from) => ({ user, from })));
  for (const power of powers) {
    for (const { user, from } of known.filter((each) => each.from.power.id === power)) {
      const use = useOf({ power, item: from.item?.id }, target?.id);
      if (!useRefusal(view, user, use)) return { type: 'use', figure: user.id, ...use };
    }
  }
  return undefined;
}

const SPELL_CURES = ['cure-light-wounds', 'healing-touch', 'cure-serious-wounds', 'cure-critical-wounds'];
const POTION_CURES = ['potion-of-curing', 'third-of-extra-curing'];

function remediesFor(view: DelvingView, patient: Creature): string[] {
  const { status, hp, maxHp, role, conditions, items, death } = patient;
  if (role !== 'hero' && role !== 'retainer') return [];
  if (status !== 'alive')
    return view.record.minute - (death?.minute ?? 0) < 8 * 24 * 60 || status === 'stone'
      ? ['raise-dead', 'stone-to-flesh']
      : [];
  const suffers = (sort: string): boolean => conditions.some((condition) => hooksOf(condition)?.sort === sort);
  const stuck = items.some(({ inUse, nature }) => inUse && nature && hooksOf(nature)?.flags?.includes('stuck-fast'));
  const cures = maxHp - hp >= 3 || hp * 2 <= maxHp ? SPELL_CURES : [];
  return [
    ...(suffers('curse') || stuck ? ['remove-curse'] : []),
    ...(suffers('disease') ? ['remove-disease'] : []),
    ...(maxHp - hp >= 10 ? cures.toReversed() : cures),
    ...(hp * 3 <= maxHp && view.place.kind !== 'town' ? POTION_CURES : []),
  ];
}

const RESERVE = 300;

function bookToBuy(view: DelvingView): MagicAction | undefined {
  for (const caster of livingOf(view).filter(({ role }) => role === 'hero')) {
    const list = listOf(caster);
    const level = list ? slotsOf(caster).findIndex((_, index) => !hasBook(membersOf(view), list, index + 1)) + 1 : 0;
    if (list && level > 0 && view.party.gold >= bookPrice(level) + RESERVE)
      return { type: 'buy-book', figure: caster.id, list: classOf(list), level };
  }
  return undefined;
}

/** A magic-user with a slot to spare takes Read Magic while there is something to read, and no longer. */
function readingToDo(view: DelvingView): MagicAction | undefined {
  const unread = livingOf(view).some(({ items }) => items.some(({ gear, nature }) => nature?.unread && gear !== 'map'));
  for (const { id, casting, ...caster } of livingOf(view)) {
    if (!casting || listOf({ id, ...caster }) !== 'magic-user' || !hasBook(membersOf(view), 'magic-user', 1)) continue;
    const studies = casting.prepared.includes('read-magic');
    if (unread && !studies && casting.fresh && casting.prepared.length > 1)
      return { type: 'prepare', figure: id, spells: ['read-magic'] };
    if (!unread && studies && !casting.memorized.includes('read-magic'))
      return { type: 'prepare', figure: id, spells: [] };
  }
  return undefined;
}

/** At leisure: tends the worst hurt, reads what can be read, and in town sees to the books. */
export function suggestMagic(view: DelvingView): MagicAction | undefined {
  for (const patient of membersOf(view).toSorted((a, b) => a.hp / a.maxHp - b.hp / b.maxHp)) {
    const remedies = remediesFor(view, patient);
    const remedy = remedies.length > 0 && firstUse(view, remedies, patient);
    if (remedy) return remedy;
  }
  const unread = livingOf(view).some(({ items }) => items.some(({ nature }) => nature?.unread));
  const reading = unread ? firstUse(view, ['decipher', 'read-magic', 'comprehend-languages']) : undefined;
  return reading ?? (view.place.kind === 'town' ? (bookToBuy(view) ?? readingToDo(view)) : undefined);
}
