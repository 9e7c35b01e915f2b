/** The flight of a missile spell, and of anything aimed at a hex: Wizard, sections V and VIII. */
import { Dice, type Roll, type RollNote } from '../../../../core/dice/dice.ts';
import type { Modifier } from '../../../../core/modifiers.ts';
import { directionTo, distance, gridOf, type Hex, megahexDistance, traceLine } from '../../../../hex/index.ts';
import { type Attack, attackOn, MISS, type RollResult } from '../../attack.ts';
import { shelterOf } from '../../combat/adjustments.ts';
import { land, rollToHit, rollToMiss } from '../../combat/blow.ts';
import { neededToHit } from '../../combat/rolls.ts';
import { editionOf, type Interception } from '../../edition.ts';
import type { ArenaPlay } from '../../events.ts';
import { covers, gapBetween, isFloor, isPit, nearestHex, occupantsOf } from '../../facing.ts';
import { actorOf, freshTurn, isFighting, isFoe } from '../../figure.ts';
import { dice } from '../../gear.ts';
import { missileOf, sufferFizzle } from '../../magic/casting.ts';
import { removePatches } from '../../magic/enchant.ts';
import { interceptBySpells } from '../../magic/harm.ts';
import type { Casting } from '../../magic/spell.ts';
import { isHiddenFrom, patchAt } from '../../magic/terrain.ts';
import type { ArenaState, Figure } from '../../state.ts';

/** Stands in for whoever may be in a hex that is guessed at. */
export function phantomAt(attacker: Figure, hex: Hex): Figure {
  const unseen = {
    key: '',
    caster: '',
    turns: null,
    knownTo: null,
    spell: 'invisibility',
    power: 1,
    upkeep: 0,
    prepaid: 0,
  };
  const sheet = { ...attacker.sheet, name: 'Whoever is there', size: 1, armor: null, hide: 0, elusive: 0 } as const;
  const facing = directionTo(hex, attacker.hex);
  const body = { posture: 'standing', brawl: null, aloft: false, ready: [], slung: [] } as const;
  return { ...attacker, ...body, id: '', side: -1, sheet, hex, facing, turn: freshTurn(), effects: [unseen] };
}

/** Even being asked to roll would show that someone is there. */
class SecretDice extends Dice {
  constructor(private readonly open: Dice) {
    super();
  }

  roll(count: number, sides: number, note?: RollNote): Roll {
    return this.open.roll(count, sides, { why: note?.why ?? '', secret: true });
  }
}

/** The roll at a guessed hex looks the same whether it missed or nobody was there. */
function rollAtHex(state: ArenaState, attack: Attack, play: ArenaPlay): RollResult {
  const { attacker, target, weapon } = attack;
  const modifiers: Modifier[] = [];
  const needed = neededToHit(state, attack, modifiers);
  const { total, faces } = play.dice.roll(3, 6, { why: 'to hit', by: attacker.side, wants: 'low' });
  const result = editionOf(state).readRoll(total, needed, 3);
  const { multiplier } = result;
  const check = { faces, needed, modifiers };
  const found = occupantsOf(state, target.hex).find((figure) => figure !== attacker);
  if (found && multiplier > 0) {
    return land(state, { ...attack, target: found }, { intent: 'aimed', check, multiplier }, play) ? result : MISS;
  }
  play.tell({ type: 'wild-shot', figure: actorOf(attacker), weapon: weapon.name, check });
  return multiplier > 0 ? MISS : result;
}

/** What is left of a missile that meets a created wall, if any of it gets through. */
function throughWall(
  state: ArenaState,
  attack: Attack,
  hex: Hex,
  strength: number | undefined,
  play: ArenaPlay,
): Attack | undefined {
  const wall = patchAt(state, hex, 'wall');
  if (wall?.unreal === 'image') {
    removePatches(state, ({ key }) => key === wall.key, play);
    return attack;
  }
  if (!wall || strength === undefined) return undefined;
  const { weapon, attacker } = attack;
  const { dice: count, plus } = weapon.damage;
  const roll =
    count > 0 ? play.dice.roll(count, 6, { why: 'for damage', by: attacker.side, wants: 'high' }) : undefined;
  const force = (roll?.total ?? 0) + plus;
  play.tell({
    type: 'wall-struck',
    figure: actorOf(attacker),
    faces: roll?.faces ?? [],
    force,
    broken: force > strength,
  });
  if (force <= strength) return undefined;
  removePatches(state, (patch) => patch === wall, play);
  return { ...attack, weapon: { ...weapon, damage: dice(0, force - strength) } };
}

const THROWN_OVERSHOOT = 10;

/** The hexes that a missile passes through, up to the rock or the end of its range. */
function courseOf(state: ArenaState, { attacker, manner }: Attack, aim: Hex): Hex[] {
  const grid = gridOf(state.map.hexes);
  const isOpen = (hex: Hex): boolean => grid.has(hex) || isPit(state, hex);
  const course: Hex[] = [];
  traceLine(attacker.hex, aim, (hex, twin) => {
    if (manner === 'spell' && megahexDistance(attacker.hex, hex) > attacker.sheet.st) return false;
    if (manner === 'throw' && distance(attacker.hex, hex) > distance(attacker.hex, aim) + THROWN_OVERSHOOT)
      return false;
    const betweenWalls = hex !== twin && !isFloor(state, hex) && !isFloor(state, twin);
    if (hex === twin ? isOpen(hex) : betweenWalls && (grid.has(hex) || grid.has(twin)))
      course.push(grid.has(hex) ? hex : twin);
    return isOpen(hex) || isOpen(twin);
  });
  return course;
}

/** Rolls for each figure in the line in turn, until something stops the missile. */
export function fly(
  state: ArenaState,
  aimed: Attack,
  breaksWalls: number | undefined,
  play: ArenaPlay,
): { hex: Hex; result: RollResult } {
  const { attacker, target } = aimed;
  const aim = nearestHex(target, attacker.hex);
  const overhead = !state.map.roofed && (attacker.aloft === true || target.aloft === true);
  const secretly = { ...play, dice: new SecretDice(play.dice) };
  const rolledFor = new Set([attacker, target]);
  let attack: Attack | undefined = aimed;
  let [end, beyond] = [attacker.hex, false];
  for (const hex of courseOf(state, aimed, aim)) {
    if (patchAt(state, hex, 'wall') && !(overhead && !beyond))
      attack = throughWall(state, attack, hex, breaksWalls, play);
    if (!attack) break;
    if (isFloor(state, hex)) end = hex;
    let result = MISS;
    const other = state.figures.find(
      (each) => isFighting(each) && each.posture === 'standing' && covers(each, hex) && !rolledFor.has(each),
    );
    if (hex === aim) {
      beyond = true;
      result = target.id === '' ? rollAtHex(state, attack, play) : rollToHit(state, attack, 'aimed', play);
    } else if (other) {
      const [stray, rolling] = [
        { ...attack, target: other },
        isHiddenFrom(state, other, attacker.side) ? secretly : play,
      ];
      result =
        beyond && isFoe(attacker, other)
          ? rollToHit(state, stray, 'stray', rolling)
          : rollToMiss(state, stray, rolling);
      if (result.mishap && rolling === secretly) result = MISS;
    }
    if (other) rolledFor.add(other);
    if (result !== MISS) return { hex: end, result: hex === aim ? result : { ...result, mishap: null } };
  }
  if (!beyond) play.tell({ type: 'wild-shot', figure: actorOf(attacker), weapon: aimed.weapon.name, check: null });
  return { hex: end, result: MISS };
}

/** A missile spell that wounds an enemy next to the wizard can force it back, as a blow would. */
export function hurl(state: ArenaState, casting: Casting, play: ArenaPlay): void {
  const { caster, action, spell } = casting;
  const target = casting.target ?? phantomAt(caster, action.hex ?? caster.hex);
  const hitsBefore = target.turn.hits;
  const { result } = fly(state, attackOn(target, caster, 'spell', missileOf(casting)), spell.breaksWalls, play);
  sufferFizzle(caster, result, play);
  if (target.turn.hits > hitsBefore && gapBetween(caster, target) === 1)
    caster.turn.hurt = [...caster.turn.hurt, target.id];
}

/** A missile spell at someone who shelters behind a body may hit the body instead. */
export function interceptWithShelter(state: ArenaState, attack: Attack, play: ArenaPlay): Interception | undefined {
  const shelter = attack.manner === 'spell' ? shelterOf(state, attack) : undefined;
  if (!shelter) return interceptBySpells(state, attack, play);
  const { posture, turn } = attack.target;
  const needed = posture === 'kneeling' || turn.option === 'crawl' ? 4 : 3;
  const { total } = play.dice.roll(1, 6, { why: 'to get past the body', by: attack.attacker.side, wants: 'low' });
  const landing = total <= needed ? attack : { ...attack, target: shelter };
  return interceptBySpells(state, landing, play) ?? { lands: landing, sequel: () => undefined };
}
