/** The story of a fight's magic. */
import { totalOf } from '../../../core/lists.ts';
import { aside, type Line, say, type Span, term, withDice, withFaces } from '../../../core/story.ts';
import { counted, listed, withArticle } from '../../../core/words.ts';
import { checkNote, woundNote } from '../dice-notes.ts';
import type { FigureActor } from '../events.ts';
import type { CastEvent, Enchantment, MagicEvent } from './events.ts';
import type { TerrainKind } from './state.ts';

const EFFECTS = ['', '', ', with double effect', ', with triple effect'];

function castWords({ figure, spell, target, multiplier }: CastEvent): Line {
  if (spell === 'secret') return say`${figure} works a ${term('secret-protection', 'secret protection')}.`;
  if (spell === 'bluff')
    return say`${figure} only pretends to work a ${term('secret-protection', 'secret protection')}.`;
  const name = spell === 'creation' ? term('creation', 'a creation spell') : term(spell.id, spell.name);
  const on: Span[] = !target || target.id === figure.id ? [] : [' on ', target];
  const verb = multiplier ? ' casts ' : ' tries ';
  const end = multiplier === 0 ? ', and fails.' : `${EFFECTS[multiplier ?? 0] ?? ''}.`;
  return { spans: [figure, verb, name, ...on, end] };
}

function castLine(event: CastEvent): Line {
  const { check, faces, cost } = event;
  const { note } = check ? checkNote(check) : { note: String(totalOf(faces)) };
  return withDice(castWords(event), { faces, note: cost ? `${note}; costs ${cost} ST` : note });
}

const ENCHANTMENTS: Record<Enchantment, (figure: FigureActor, spell: Span) => Line> = {
  affected: (figure, spell) => aside(say`${figure} is under ${spell}.`),
  ended: (figure, spell) => aside(say`${spell} is no longer on ${figure}.`),
  revealed: (figure, spell) => say`${figure} turns out to be under ${spell}.`,
  warded: (figure, spell) => say`${figure}’s ${spell} stops the spell.`,
  unaffected: (figure, spell) => say`${spell} has no effect on ${figure}.`,
  reflected: (figure, spell) => say`${figure}’s ${spell} turns the missile back.`,
  controlled: (figure) => say`${figure} is ${term('control', 'controlled')}, and changes sides.`,
  appeared: (figure) => say`${figure} appears.`,
  emerged: (figure) => say`${figure} was waiting in the shadow.`,
  doubled: (figure) => say`${figure} splits in ${term('double', 'two')}.`,
  teleported: (figure) => say`${figure} blinks across the field.`,
  shaken: (figure) => say`${figure} is shaken, and stirs.`,
  dazzles: (figure) => aside(say`All around ${figure} are ${term('dazzle', 'dazzled')}: −3 DX.`),
  undazzled: () => aside(say`The ${term('dazzle', 'Dazzle')} wears off.`),
  'nothing-found': (figure) => aside(say`${figure}’s spell finds nothing to work on.`),
};

const TERRAIN: Record<TerrainKind, Span> = {
  fire: term('fire', 'Fire'),
  wall: term('create-wall', 'A wall'),
  shadow: term('shadow', 'Shadow'),
  slippery: term('slippery-floor', 'A slippery floor'),
};

export function narrateMagic(event: MagicEvent): Line {
  switch (event.type) {
    case 'cast':
      return castLine(event);
    case 'magic': {
      const { figure, what, spell, unreal } = event;
      if (unreal) return say`${figure} appears. Only you know that it is ${term(unreal, withArticle(unreal))}.`;
      return ENCHANTMENTS[what](figure, spell ? term(spell.id, spell.name) : 'The spell');
    }
    case 'renewed':
      return aside(say`${event.figure} ${term('renewing', 'renews')} ${listed(event.names)} for ${event.cost} ST.`);
    case 'terrain': {
      const { kind, hexes, change, unreal } = event;
      if (change === 'vanishes') return say`${TERRAIN[kind]} vanishes from ${counted(hexes.length, 'hex', 'hexes')}.`;
      if (change === 'found') return say`${TERRAIN[kind]} comes to light.`;
      const truth = unreal ? ` Only you know that it is ${withArticle(unreal)}.` : '';
      return say`${TERRAIN[kind]} fills ${counted(hexes.length, 'hex', 'hexes')}.${truth}`;
    }
    case 'harm': {
      const { figure, cause, wound } = event;
      const stopped =
        wound.faces.length === 0 && wound.stopped > 0 ? `, with ${Math.min(wound.plus, wound.stopped)} stopped` : '';
      const line = say`${figure} takes ${wound.hits > 0 ? counted(wound.hits, 'hit') : 'no harm'} from ${cause}${stopped}.`;
      return wound.faces.length > 0 ? withDice(line, woundNote(wound)) : line;
    }
    case 'disbelieve': {
      const { figure, target, check, dispelled } = event;
      const line = dispelled
        ? say`${figure} ${term('disbelief', 'disbelieves')} ${target}: it was an illusion.`
        : say`${figure} tries to ${term('disbelief', 'disbelieve')} ${target}, but it is still there.`;
      return check ? withDice(line, checkNote(check, ', rolled in secret')) : line;
    }
    case 'glimpse':
      return aside(say`${event.figure} is ${term('hidden-movement', 'glimpsed')} for a moment.`);
    case 'wild-shot': {
      const line = say`${event.figure}’s ${event.weapon.toLowerCase()} finds nobody.`;
      return event.check ? withDice(line, checkNote(event.check)) : line;
    }
    case 'wall-struck': {
      const line = say`${event.figure}’s bolt ${event.broken ? 'blasts through' : 'is stopped by'} a wall.`;
      return withFaces(line, event.faces, counted(event.force, 'hit'));
    }
    case 'barge':
      return say`${event.figure} walks straight at ${event.target}.`;
  }
}
