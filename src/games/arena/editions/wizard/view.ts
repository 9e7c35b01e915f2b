/** What one viewer knows of a fight with secrets. Whatever is not named here stays secret. */
import type { Random } from '../../../../core/dice/dice.ts';
import type { Viewer } from '../../../../core/game.ts';
import { distance } from '../../../../hex/index.ts';
import { fits } from '../../facing.ts';
import { findFigure, freshTurn, isFighting } from '../../figure.ts';
import { homeSideOf } from '../../magic/effects.ts';
import type { Effect, Patch, Working } from '../../magic/state.ts';
import { hasMageSight, isHidden, NOWHERE } from '../../magic/terrain.ts';
import { openView } from '../../rules.ts';
import { SPELLS } from '../../spells/index.ts';
import type { ArenaState, ArenaView, DroppedGear, Figure } from '../../state.ts';

const NO_SPELLS: readonly string[] = [];
const UNKNOWN_TURN = freshTurn();

class Witness {
  private readonly seesAll: boolean;

  constructor(
    private readonly state: ArenaState,
    private readonly side: number,
  ) {
    this.seesAll = hasMageSight(state, side);
  }

  private owns(figure: Figure | undefined): boolean {
    return figure !== undefined && (figure.side === this.side || homeSideOf(figure) === this.side);
  }

  private made({ caster }: Working): boolean {
    return this.owns(findFigure(this.state, caster));
  }

  private knowsOf({ knownTo }: Working): boolean {
    return knownTo === null || knownTo.includes(this.side);
  }

  private outwardly({ turns, knownTo }: Working): Working {
    return { key: '', caster: '', turns, knownTo: knownTo && [this.side] };
  }

  private effects(figure: Figure): Effect[] {
    return figure.effects.flatMap((effect): Effect[] => {
      const { spell, power, choice, hex, home } = effect;
      if (this.made(effect)) {
        const ownSt = this.owns(figure) ? effect.ownSt : undefined;
        return [{ ...effect, knownTo: effect.knownTo && [this.side], ownSt }];
      }
      return this.knowsOf(effect)
        ? [{ ...this.outwardly(effect), spell, power, upkeep: 0, prepaid: 0, choice, hex, home }]
        : [];
    });
  }

  patch(patch: Patch): Patch[] {
    const { kind, hex, knownTo } = patch;
    if (this.made(patch)) return [{ ...patch, knownTo: knownTo && [this.side] }];
    return this.knowsOf(patch) || (this.seesAll && kind !== 'slippery')
      ? [{ ...this.outwardly(patch), kind, hex }]
      : [];
  }

  /** Whose staff it is would tell a wizard from its double. */
  dropped(item: DroppedGear): DroppedGear {
    const owner = findFigure(this.state, item.gear.owner ?? '');
    return owner?.twinned && !this.owns(owner) ? { ...item, gear: { ...item.gear, owner: '' } } : item;
  }

  figure(figure: Figure): Figure[] {
    if (this.owns(figure)) return [figure.effects.length === 0 ? figure : { ...figure, effects: this.effects(figure) }];
    if (figure.lurking && !this.seesAll) return [];
    const { question } = this.state;
    const isAttacking = question?.type === 'react' && question.attack.figure === figure.id;
    const hidden = !this.seesAll && !isAttacking && isHidden(this.state, figure);
    const { sheet, turn } = figure;
    const seen: Figure = {
      id: figure.id,
      side: figure.side,
      sheet: sheet.spells ? { ...sheet, spells: NO_SPELLS, summons: undefined } : sheet,
      // Wounds show, and ST spent on spells does not.
      st: figure.st + (isFighting(figure) ? (figure.fatigue ?? 0) : 0),
      status: figure.status,
      hex: hidden ? NOWHERE : figure.hex,
      facing: hidden ? 0 : figure.facing,
      posture: figure.posture,
      downed: figure.downed,
      brawl: figure.brawl,
      ready: figure.ready,
      slung: figure.slung,
      reeling: figure.reeling,
      stunned: figure.stunned,
      turn: hidden ? UNKNOWN_TURN : { ...turn, option: turn.option === 'bluff' ? 'cast' : turn.option },
      effects: this.effects(figure),
      spent: figure.spent,
      hasCast: figure.hasCast,
      aloft: hidden ? undefined : figure.aloft,
      conjured: figure.conjured,
      twinned: figure.twinned,
      doubted: figure.doubted,
      lastSeen: hidden ? figure.lastSeen : undefined,
    };
    return [seen];
  }
}

/** When the fight is over, everything is told. */
export function wizardView(state: ArenaState, viewer: Viewer): ArenaView {
  const view = openView(state, viewer);
  if (viewer === 'referee' || state.outcome) return view;
  const witness = new Witness(state, viewer === 'public' ? -1 : viewer);
  return {
    ...view,
    figures: state.figures.flatMap((figure) => witness.figure(figure)),
    terrain: state.terrain.flatMap((patch) => witness.patch(patch)),
    dropped: state.dropped.map((item) => witness.dropped(item)),
  };
}

const PLACES_CONSIDERED = 12;

/** Fills in a state made from a view: enemy wizards get spells, and hidden figures a place near where they were seen. */
export function guessSecrets(state: ArenaState, viewer: Viewer, random: Random): ArenaState {
  for (const figure of state.figures.filter(({ side }) => side !== viewer)) {
    const { sheet, lastSeen = 0 } = figure;
    if (sheet.spells?.length === 0) {
      const learnable = [...SPELLS.values()].filter(({ iq }) => iq <= sheet.iq).map(({ id }) => id);
      figure.sheet = { ...sheet, spells: random.shuffled(learnable).slice(0, sheet.iq) };
    }
    if (figure.hex !== NOWHERE) continue;
    const places = state.map.hexes
      .filter((hex) => fits(state, figure, hex, figure.facing) && isHidden(state, { ...figure, hex }))
      .sort((one, other) => distance(one, lastSeen) - distance(other, lastSeen));
    if (places.length > 0) figure.hex = random.pick(places.slice(0, PLACES_CONSIDERED));
  }
  return state;
}
