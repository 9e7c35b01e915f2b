/** The small happenings of a fight, and their words. `$who` does it, to `$other`, with one `$detail`. */
import type { DiceNote } from '../../../core/story.ts';
import { actorOf, type Creature } from '../model/creature.ts';
import type { Game } from '../state.ts';

export const DEEDS = {
  unharmed: '$who is unharmed.',
  petrified: '$who is turned to stone.',
  'drops-weapon': '$who drops the $detail.',
  recovers: '$who snatches up the $detail.',
  'falls-back': '$who falls back from the front rank.',
  flees: '$who turns and runs.',
  counters: '$who parries, and strikes back.',
  presents: '$who holds up the $detail.',
  'no-shot': '$who has no clear shot.',
  'spell-foiled': '$who is interrupted, and the spell is lost.',
  battered: '$who takes $detail subdual damage.',
  subdued: '$who is subdued.',
  defiant: '$who fights on.',
  pinned: '$who is borne down and pinned.',
  struggles: '$who struggles on.',
  'throws-off': '$who throws off the attackers.',
  'turning-fails': '$who raises the cross in vain.',
  turns: '$who raises the cross, and up to $detail of the undead must flee.',
  destroys: '$who raises the cross, and up to $detail of the undead crumble.',
  unhorsed: '$who is unhorsed.',
  'lance-breaks': 'The lance of $who shatters.',
  stalemate: '$who and the rest draw apart: neither side can harm the other.',
  breathes: '$who breathes $detail!',
  gazes: '$who fixes its gaze on $other.',
  reflected: '$who meets its own reflection.',
  envenoms: '$who is poisoned.',
  paralyzed: '$who is paralyzed.',
  diseased: '$who has caught $detail.',
  weakened: '$who loses $detail strength.',
  seizes: '$who seizes $other and holds on.',
  worries: '$who keeps its hold on $other.',
  swallows: '$who swallows $other whole!',
  'cuts-free': '$who cuts a way out.',
  'drags-under': '$who drags $other under the water.',
  slimed: 'Green slime begins to eat into $who.',
  divides: '$who splits in two.',
  regenerates: '$who regains $detail.',
  felled: '$who falls, but its flesh is already knitting.',
  rises: '$who rises again.',
  escapes: '$who escapes $detail.',
  'last-blow': '$who, dying, strikes once more.',
  'will-rise': '$who will rise by night as one of its slayer’s kind.',
  whirlwind: '$who spins into a whirlwind.',
  'swept-away': '$who is swept away.',
  shrieks: '$who shrieks.',
  swarms: '$who and its kin whirl about $other.',
  spores: '$who bursts into a cloud of spores.',
  webbed: '$who is caught in a web.',
  beguiles: '$who calls to $other.',
  beguiled: '$who is beguiled, and will not fight.',
  slowed: '$who is slowed.',
  quickens: '$who quickens.',
  'runs-amok': '$who runs amok!',
  enraged: '$who is enraged.',
  'calls-allies': '$who calls up $detail.',
  unleashes: '$who looses $detail at $other.',
  immolates: '$who drags $other close and bursts into flame.',
  'resists-spell': 'The magic slides off $who.',
} as const;

export type Deed = keyof typeof DEEDS;

interface Particulars {
  readonly other?: Creature;
  readonly detail?: string | number;
  readonly dice?: DiceNote;
}

export function tellDeed({ play }: Game, deed: Deed, who: Creature, { other, detail, dice }: Particulars = {}): void {
  if (play.listening)
    play.tell({ type: 'deed', deed, who: actorOf(who), other: other && actorOf(other), detail, dice });
}
