/** The story of a fight, a line for each event. */
import { aside, type DiceNote, heading, type Line, say, term, withDice, withFaces } from '../../core/story.ts';
import { counted, listed } from '../../core/words.ts';
import type {
  ArenaEvent,
  AttackEvent,
  FigureActor,
  GearChange,
  GrappleResult,
  Happening,
  MoveEvent,
} from './events.ts';
import { checkNote, woundNote } from './dice-notes.ts';
import { narrateRound } from './editions/underearth/events.ts';
import { narrateMagic } from './magic/narrate.ts';

type EventOf<Type extends ArenaEvent['type']> = Extract<ArenaEvent, { type: Type }>;

function attackWords({ figure, target, manner, weapon, intent, hit, wound }: AttackEvent): Line {
  const tool = manner === 'shoot' ? 'shot' : weapon.toLowerCase();
  const harm = wound?.hits ? ` for ${wound.hits}` : ', but does no harm';
  if (manner === 'rush') {
    const rush = term('shield-rush', 'shield rush');
    return hit ? say`${figure} slams into ${target} with a ${rush}.` : say`${figure}’s ${rush} misses ${target}.`;
  }
  if (intent === 'free') return say`${figure} strikes ${target}${harm}.`;
  if (intent !== 'aimed') {
    if (hit) return say`${figure}’s ${tool} goes astray and hits ${target}${harm}.`;
    return aside(say`${figure}’s ${tool} misses ${target}.`);
  }
  switch (manner) {
    case 'spell':
    case 'breath':
      return hit ? say`${figure}’s ${tool} hits ${target}${harm}.` : say`${figure}’s ${tool} misses ${target}.`;
    case 'tail':
      return hit ? say`${figure}’s tail catches ${target}.` : aside(say`${figure}’s tail misses ${target}.`);
    case 'shoot':
      return hit ? say`${figure} shoots ${target}${harm}.` : say`${figure} shoots at ${target} and misses.`;
    case 'throw':
      return hit
        ? say`${figure}’s thrown ${tool} hits ${target}${harm}.`
        : say`${figure}’s thrown ${tool} misses ${target}.`;
    case 'jab':
      return hit
        ? say`${figure} ${term('jab', 'jabs')} ${target}${harm}.`
        : say`${figure} ${term('jab', 'jabs')} at ${target} and misses.`;
    default:
      return hit ? say`${figure} hits ${target}${harm}.` : say`${figure} misses ${target}.`;
  }
}

function attackLine(event: AttackEvent): Line {
  const { check, wound, intent } = event;
  const notes = check ? [checkNote(check, intent === 'spare' ? ' to miss' : '')] : [];
  return withDice(attackWords(event), ...notes, ...(wound ? [woundNote(wound)] : []));
}

function moveLine({ figure, path, manner, by }: MoveEvent): Line | undefined {
  if (path.length === 0 || manner === 'scramble') return undefined;
  const hexes = counted(path.length, 'hex', 'hexes');
  switch (manner) {
    case 'shift':
      return aside(say`${figure} ${term('shift', 'shifts')}.`);
    case 'disengage':
      return say`${figure} ${term('disengage', 'disengages')}.`;
    case 'forced':
      return say`${by ?? 'An enemy'} ${term('forced-retreat', 'forces')} ${figure} back.`;
    case 'follow':
      return aside(say`${figure} follows.`);
    default:
      return say`${figure} ${{ walk: 'moves', run: 'runs', crawl: 'crawls', fly: 'flies' }[manner]} ${hexes}.`;
  }
}

const HAPPENINGS: Record<Happening, (figure: FigureActor) => Line> = {
  defend: (figure) => say`${figure} ${term('defend', 'defends')}.`,
  dodge: (figure) => say`${figure} ${term('dodge', 'dodges')}.`,
  kneel: (figure) => say`${figure} kneels.`,
  'lie-down': (figure) => say`${figure} lies ${term('prone', 'prone')}.`,
  stand: (figure) => say`${figure} stands up.`,
  fall: (figure) => say`${figure} is ${term('knocked-down', 'knocked down')}.`,
  reel: (figure) => aside(say`${figure} ${term('reeling', 'reels')}: −2 DX.`),
  weaken: (figure) => aside(say`${figure} is ${term('weak', 'weak')} from wounds: −3 DX.`),
  unconscious: (figure) => say`${figure} falls unconscious.`,
  dead: (figure) => say`${figure} dies.`,
  yielded: (figure) => say`${figure} drops out.`,
  fled: (figure) => say`${figure} escapes through the door.`,
  vanished: (figure) => say`${figure} vanishes.`,
  revive: (figure) => say`${figure} comes round.`,
  land: (figure) => aside(say`${figure} lands.`),
  cornered: (figure) => say`${figure} has no room to ${term('forced-retreat', 'retreat')}.`,
  bolt: (figure) => say`${figure} bolts from the fire.`,
};

const GEAR_CHANGES: Record<GearChange, (figure: FigureActor, gear: string) => Line> = {
  ready: (figure, gear) => say`${figure} readies the ${gear}.`,
  sling: (figure, gear) => say`${figure} puts away the ${gear}.`,
  'pick-up': (figure, gear) => say`${figure} picks up the ${gear}.`,
  drop: (figure, gear) => say`${figure} drops the ${gear}.`,
  break: (figure, gear) => say`${figure}’s ${gear} breaks.`,
  reloading: (figure, gear) => say`${figure} winds the ${gear}.`,
  reloaded: (figure, gear) => say`${figure} reloads the ${gear}.`,
};

const grapples = term('hand-to-hand', 'grapples');

const GRAPPLES: Record<GrappleResult, (figure: FigureActor, target: FigureActor) => Line> = {
  refused: (figure, target) => aside(say`${target} will not fight ${figure} ${term('hand-to-hand', 'hand to hand')}.`),
  joined: (figure, target) => say`${figure} joins the brawl and ${grapples} ${target}.`,
  'bare-handed': (figure, target) => say`${figure} ${grapples} ${target}, and both go down.`,
  dagger: (figure, target) => say`${figure} ${grapples} ${target}, and both go down.`,
  'held-off': (figure, target) => say`${figure} tries to grapple, but ${target} fends it off.`,
  struck: (figure, target) => say`${figure} tries to grapple, and runs into a blow from ${target}.`,
};

const CHECKS: Record<EventOf<'check'>['what'], readonly [passed: string, failed: string]> = {
  'keep-feet': ['stays upright', 'stumbles'],
  'keep-back': ['keeps back from the edge', 'cannot keep back from the edge'],
  'draw-dagger': ['gets a hand to a dagger', 'gropes for a dagger in vain'],
  'break-free': ['breaks free', 'cannot break free'],
  resist: ['resists', 'cannot resist'],
  untie: ['gets the rope off', 'struggles with the rope in vain'],
};

function rollOffNotes(throws: readonly (readonly number[])[], names: readonly string[]): DiceNote[] {
  return throws.map((faces, index) => ({
    faces,
    note: `${names[index] ?? ''}${faces.length > 1 ? ', after a tie' : ''}`,
  }));
}

export function narrate(event: ArenaEvent, sideNames: readonly string[]): Line | undefined {
  const sideActor = (side: number): { name: string; side: number } => ({ name: sideNames[side] ?? 'A side', side });
  switch (event.type) {
    case 'turn':
      return heading(`Turn ${event.turn}`);
    case 'initiative': {
      const names = event.sides.map((side, place) => {
        const bonus = event.bonuses?.[place];
        return `${bonus ? `+${bonus} ` : ''}${sideActor(side).name}`;
      });
      const line = say`The ${term('initiative', 'initiative')} goes to ${sideActor(event.sides[0] ?? 0)}.`;
      return withDice(line, ...rollOffNotes(event.throws, names));
    }
    case 'order':
      return aside(say`${sideActor(event.side)} will move ${event.moveFirst ? 'first' : 'last'}.`);
    case 'tie': {
      const names = event.figures.map(({ name }) => name);
      const line = say`${event.figures[0] ?? ''} wins the roll to act first.`;
      return aside(withDice(line, ...rollOffNotes(event.throws, names)));
    }
    case 'move':
      return moveLine(event);
    case 'attack':
      return attackLine(event);
    case 'figure':
      return HAPPENINGS[event.what](event.figure);
    case 'edict':
      return event.what === 'set'
        ? say`The referee sets ${event.figure}’s ${event.detail ?? ''}.`
        : say`The referee ${{ moved: 'moves', added: 'brings in', removed: 'removes' }[event.what]} ${event.figure}.`;
    case 'gear':
      return GEAR_CHANGES[event.change](event.figure, listed(event.names.map((name) => name.toLowerCase())));
    case 'check':
      return withDice(say`${event.figure} ${CHECKS[event.what][event.passed ? 0 : 1]}.`, checkNote(event.check));
    case 'grapple': {
      const line = GRAPPLES[event.result](event.figure, event.target);
      return withFaces(line, event.faces, 'needed 5 to fend off');
    }
    case 'round':
      return narrateRound(event);
    default:
      return narrateMagic(event);
  }
}
