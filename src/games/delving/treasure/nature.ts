/** What a magic item really is, and how much of that the party knows. */
import { capitalized, counted, listed } from '../../../core/words.ts';
import { actorOf, type Alignment, type Creature, newCreature, PARTY } from '../model/creature.ts';
import { type Effect, hooksOf } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import { type SpellList, spellName } from '../spells/lists.ts';
import type { Devised } from '../spells/state.ts';
import type { Game } from '../state.ts';
import { MAGIC_ITEMS } from './data/items.ts';
import { mindText, type SwordMind } from './sword-minds.ts';

/** Its `id` finds its hooks, and its row of `MAGIC_ITEMS`. */
export interface Nature extends Effect {
  /** "Sword +1, Flametongue". */
  name: string;
  /** The enchantment of arms and armor, by which combat knows a magic weapon. Its bonuses act through hooks. */
  plus?: number;
  charges?: number;
  /** Whose spells a scroll, book or ring holds. */
  list?: SpellList;
  /** The spells on a scroll or in a ring, and those that the ring has room for. */
  spells?: string[];
  room?: number;
  /** Those of its spells that are in no class's list. */
  devised?: Devised[];
  /** The spell levels in a book. */
  levels?: number[];
  /** A magic-user's writing that has not had Read Magic, or a map not yet deciphered. */
  unread?: boolean;
  /** The one kind of creature that it works on, where the book has the referee choose. */
  quarry?: string;
  alignment?: Alignment;
  mind?: SwordMind;
  /** The id of the item that a deception passes for. */
  seems?: string;
  /** Today's uses, by power. */
  used?: Record<string, number>;
  /** What a map leads to: gold pieces' worth, and magic items. */
  trove?: { gold: number; items: number };
  /** Nothing ordinary destroys it, and no shop dares buy it. */
  artifact?: boolean;
  /** Those shut in a mirror. */
  prisoners?: Creature[];
}

const faceOf = ({ name, kind }: Creature): Creature => newCreature({ name, kind, maxHp: 1 });

/** The item as the party knows it. */
export function seenItem(item: Item): Item {
  const { nature } = item;
  if (!nature) return item;
  if (!item.known) return { ...item, nature: undefined };
  const guise = nature.seems && MAGIC_ITEMS.get(nature.seems);
  if (guise) return { ...item, nature: { id: guise.id, name: guise.name } };
  if (nature.prisoners) return { ...item, nature: { ...nature, prisoners: nature.prisoners.map(faceOf) } };
  if (!nature.unread) return item;
  return { ...item, nature: { id: 'unread-writing', name: itemName(item), unread: true } };
}

export function itemName({ known, nature, name, gear }: Item): string {
  if (!known || !nature) return name;
  if (nature.unread) return gear === 'map' ? 'Cryptic map' : `Magic-user’s ${gear}, unread`;
  return (nature.seems && MAGIC_ITEMS.get(nature.seems)?.name) || nature.name;
}

/** All that there is to say of a nature, beyond its name. Give it a view's, for a player. */
export function natureText(nature: Nature): string {
  const { alignment, mind, spells, charges, trove, prisoners, quarry } = nature;
  return [
    (nature.artifact ? hooksOf(nature) : MAGIC_ITEMS.get(nature.id))?.summary,
    quarry && `Its quarry: ${quarry}.`,
    alignment && `${capitalized(alignment)}.`,
    mind && mindText(mind),
    spells && `It holds ${listed(spells.map(spellName)) || 'no spells'}.`,
    charges !== undefined && `${counted(charges, 'charge')}.`,
    trove && `It leads to ${troveText(trove)}.`,
    prisoners?.length && `Within: ${listed(prisoners.map(({ name }) => name))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function troveText({ gold, items }: NonNullable<Nature['trove']>): string {
  return listed([...(gold ? [`about ${gold} gp`] : []), ...(items ? [counted(items, 'magic item')] : [])]);
}

/** The party finds out what one of its own things is. A deception or an unread writing still keeps its secret. */
export function reveal({ play }: Game, holder: Creature, item: Item): void {
  if (item.known || holder.side !== PARTY) return;
  item.known = true;
  const seen = seenItem(item).nature;
  play.tell({
    type: 'found-out',
    who: actorOf(holder),
    was: item.name,
    is: seen?.name,
    text: seen && natureText(seen),
  });
}

/** What a shop would give for a magic item, in gold pieces, judged from what the party knows of it. */
export function magicItemPrice(item: Item): number {
  const nature = seenItem(item).nature;
  if (!nature || nature.unread) return 25;
  // Every apprentice has the first book, so there is no market for it.
  const book = nature.levels?.reduce((sum, level) => sum + (level > 1 ? bookPrice(level) : 0), 0);
  const worth = book ?? MAGIC_ITEMS.get(nature.id)?.worth ?? 0;
  const each = item.gear === 'arrow' || item.gear === 'bolt' ? worth / 20 : worth;
  return nature.charges === 0 ? 25 : Math.max(5, Math.round(each / 5));
}

export function bookPrice(spellLevel: number): number {
  return 1000 * 2 ** spellLevel;
}

/** As `reveal`, but it also sees through a deception, and reads what was unread. */
export function revealWholly(game: Game, holder: Creature, item: Item): void {
  const { nature } = item;
  if (holder.side !== PARTY) return;
  if (nature?.seems || nature?.unread) delete item.known;
  delete nature?.seems;
  delete nature?.unread;
  reveal(game, holder, item);
}
