import type { Play } from '../../core/game.ts';
import type { Modifier } from '../../core/modifiers.ts';
import type { Actor } from '../../core/story.ts';
import type { Column, Trap, Weapon } from './charts.ts';
import type { Arm, Chit } from './state.ts';

type Faces = readonly number[];

export type DeathmazeEvent =
  | { type: 'entered' | 'walked' | 'resumed' | 'left' }
  | { type: 'round'; turn?: number }
  | { type: 'laid'; kind: Chit['kind'] }
  | { type: 'met'; monsters: readonly (Actor & { woundPoints: number })[]; wandering: boolean }
  | {
      type: 'attacked';
      attacker: Actor;
      target: Actor;
      column: Column;
      face: number;
      modifiers: readonly Modifier[];
      /** The die that chose between targets. */
      choice?: number;
      wounds: number;
    }
  | { type: 'wasted' | 'slain'; figure: Actor }
  | { type: 'changed'; figure: Actor; weapon: Weapon }
  | { type: 'moved'; figure: Actor; forward: boolean; choice?: number }
  | { type: 'closed-up'; side: number }
  | { type: 'won'; woundPoints: number; survivors: number; each: number }
  | { type: 'disarming'; figure: Actor; face: number; needed: number }
  | { type: 'trap'; trap: Trap; face: number }
  | { type: 'hurt' | 'healed'; figure: Actor; wounds: number; faces: Faces }
  | { type: 'treasure'; bezants: number; potions: number; arm: Arm | null; faces: Faces }
  | { type: 'took'; figure: Actor; arm: Arm }
  | { type: 'trained'; figure: Actor; weapon?: Weapon; value: number }
  | { type: 'overruled'; figure: Actor; how: 'move' | 'add' | 'remove' | 'set'; change?: string };

export type DeathmazePlay = Play<DeathmazeEvent>;
