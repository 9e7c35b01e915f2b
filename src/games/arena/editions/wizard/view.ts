/** What one viewer knows of a fight with secrets. Whatever is not named here stays secret. */
import type { Viewer } from '../../../../core/game.ts';
import { remembered } from '../../../../core/memory.ts';
import { findFigure, freshTurn, isFighting, uniformCopyOf } from '../../figure.ts';
import { homeSideOf } from '../../magic/effects.ts';
import type { Effect, Patch, Working } from '../../magic/state.ts';
import { hasMageSight, isHidden, NOWHERE } from '../../magic/terrain.ts';
import { openView } from '../../rules.ts';
import type { ArenaState, ArenaView, DroppedGear, Figure, Sheet } from '../../state.ts';

const NO_SPELLS: readonly string[] = [];
const UNKNOWN_TURN = freshTurn();

const outwardSheets = new WeakMap<Sheet, Sheet>();

function withoutSpells(sheet: Sheet): Sheet {
  return remembered(outwardSheets, sheet, () => ({ ...sheet, spells: NO_SPELLS, summons: undefined }));
}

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

  private effects(figure: Figure): readonly Effect[] {
    if (figure.effects.length === 0) return figure.effects;
    const seen: Effect[] = [];
    for (const effect of figure.effects) {
      const { spell, turns, power, choice, hex, home } = effect;
      const knownTo = effect.knownTo && [this.side];
      if (this.made(effect)) {
        const own = { ...effect, knownTo };
        seen.push(own.ownSt === undefined || this.owns(figure) ? own : { ...own, ownSt: undefined });
      } else if (this.knowsOf(effect)) {
        seen.push({ key: '', caster: '', turns, knownTo, spell, power, upkeep: 0, prepaid: 0, choice, hex, home });
      }
    }
    return seen;
  }

  patch(patch: Patch): Patch | undefined {
    const { kind, hex, turns } = patch;
    const knownTo = patch.knownTo && [this.side];
    if (this.made(patch)) return { ...patch, knownTo };
    const shows = this.knowsOf(patch) || (this.seesAll && kind !== 'slippery');
    return shows ? { key: '', caster: '', turns, knownTo, kind, hex } : undefined;
  }

  /** Whose staff it is would tell a wizard from its double. */
  dropped(item: DroppedGear): DroppedGear {
    const owner = findFigure(this.state, item.gear.owner ?? '');
    return owner?.twinned && !this.owns(owner) ? { ...item, gear: { ...item.gear, owner: '' } } : item;
  }

  figure(figure: Figure): Figure | undefined {
    if (this.owns(figure)) {
      const own = uniformCopyOf(figure);
      own.effects = this.effects(figure);
      return own;
    }
    if (figure.lurking && !this.seesAll) return undefined;
    const { question } = this.state;
    const isAttacking = question?.type === 'react' && question.attack.figure === figure.id;
    const hidden = !this.seesAll && !isAttacking && isHidden(this.state, figure);
    const { sheet, turn } = figure;
    const outwardTurn = turn.option === 'bluff' ? { ...turn, option: 'cast' } : turn;
    return uniformCopyOf({
      id: figure.id,
      side: figure.side,
      sheet: sheet.spells ? withoutSpells(sheet) : sheet,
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
      turn: hidden ? UNKNOWN_TURN : outwardTurn,
      effects: this.effects(figure),
      spent: figure.spent,
      hasCast: figure.hasCast,
      aloft: hidden ? undefined : figure.aloft,
      conjured: figure.conjured,
      twinned: figure.twinned,
      lastSeen: hidden ? figure.lastSeen : undefined,
      doubted: figure.doubted,
    });
  }
}

/** When the fight is over, everything is told. */
export function wizardView(state: ArenaState, viewer: Viewer): ArenaView {
  const view = openView(state, viewer);
  if (viewer === 'referee' || state.outcome) return view;
  const witness = new Witness(state, viewer === 'public' ? -1 : viewer);
  return {
    ...view,
    figures: state.figures.map((figure) => witness.figure(figure)).filter((figure) => figure !== undefined),
    terrain: state.terrain.map((patch) => witness.patch(patch)).filter((patch) => patch !== undefined),
    dropped: state.dropped.map((item) => witness.dropped(item)),
  };
}
