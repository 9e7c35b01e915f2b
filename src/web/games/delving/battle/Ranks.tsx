import { type ReactNode, useState } from 'react';
import { sumBy } from '../../../../core/lists.ts';
import { sumOf } from '../../../../core/modifiers.ts';
import { percent, signed } from '../../../../core/words.ts';
import {
  type Creature,
  type DelvingEvent,
  fieldOf,
  findCreature,
  type Intent,
  intentText,
  isAlive,
  isStanding,
  lineOf,
  PARTY,
  plannedIntent,
  previewOf,
  REFEREE,
} from '../../../../games/delving/index.ts';
import { Medallion } from '../../../widgets/Medallion.tsx';
import { modifierRows, SumCard } from '../../../widgets/SumCard.tsx';
import { type Controls, useControls } from '../controls.ts';
import { iconOf } from '../icons.ts';
import { SheetDialog } from '../party/Sheet.tsx';
import { conditionText } from '../party/words.ts';
import { choicesOf, intentLabel } from './question.tsx';
import './Ranks.css';

function takesOrders({ view: { question }, live }: Controls, creature: Creature): boolean {
  return live && question?.kind === 'battle' && question.side === creature.side && isStanding(creature);
}

/** What has just befallen a creature, for a moment's show. */
function blowOn(events: readonly DelvingEvent[], id: string): string | undefined {
  const damage = sumBy(events, (event) => (event.type === 'harmed' && event.who.id === id ? event.damage : 0));
  if (damage > 0) return signed(-damage);
  return events.some((event) => event.type === 'attack' && !event.hit && event.target.id === id) ? 'miss' : undefined;
}

function Counter({ creature, onPoint }: { readonly creature: Creature; onPoint(id?: string): void }): ReactNode {
  const controls = useControls();
  const { view, shown, live, draft, revise, open } = controls;
  const { id, name, side, hp } = creature;
  const isMine = takesOrders(controls, creature);
  const isTarget = live && view.question?.kind === 'battle' && view.question.side !== side && isAlive(creature);
  const note = isMine ? intentLabel(view, creature, plannedIntent(fieldOf(view), creature)) : conditionText(creature);
  const blow = blowOn(shown.events, id);
  const attacks = shown.events.some((event) => event.type === 'attack' && event.who.id === id);
  function choose(): void {
    if (isMine) revise(draft.figure === id ? {} : { figure: id, target: draft.target });
    else if (isTarget) revise({ figure: draft.figure, target: draft.target === id ? undefined : id });
    else open(<SheetDialog id={id} />);
  }
  return (
    <button
      type="button"
      className="delving-counter"
      aria-label={`${name}, ${hp} hit points. ${note}`}
      aria-pressed={draft.figure === id || draft.target === id}
      data-out={!isStanding(creature)}
      data-declared={view.battle?.intents[id] !== undefined}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPoint(id)}
      onPointerLeave={() => onPoint()}
      onClick={choose}
    >
      <span key={attacks || blow ? shown.step : 0} className="delving-piece" data-attacks={attacks}>
        <Medallion icon={iconOf(creature)} side={side} />
        <b>{Math.max(0, hp)}</b>
        {blow && <i aria-hidden="true">{blow}</i>}
      </span>
      <strong>{name}</strong>
      <small>{note}</small>
    </button>
  );
}

function Sum({ pointed }: { readonly pointed: string | undefined }): ReactNode {
  const controls = useControls();
  const { view, draft, previewed } = controls;
  const creature = findCreature(view, draft.figure ?? pointed ?? '');
  if (!creature || !takesOrders(controls, creature)) return null;
  const field = fieldOf(view);
  const aimedAt = draft.target ?? (pointed === creature.id ? undefined : pointed);
  const aimed: Intent | undefined = aimedAt === undefined ? undefined : choicesOf(view, creature, aimedAt)[0];
  const intent = previewed?.type === 'intend' ? previewed.intent : (aimed ?? plannedIntent(field, creature));
  const sum = previewOf(field, creature, intent);
  if (!sum) return null;
  const { needed, modifiers, chance, rolls, damage, expected, target } = sum;
  return (
    <SumCard
      title={`${creature.name}: ${intentText(field, creature, intent)}`}
      rows={[
        { label: `To hit ${findCreature(view, target)?.name}`, value: String(needed) },
        ...modifierRows(modifiers),
      ]}
      total={{ label: `${needed - sumOf(modifiers)} or more on a d20`, value: percent(chance) }}
      notes={[
        expected > 0 || chance === 0 ? `Damage ${damage}.` : 'It cannot do any harm.',
        ...(rolls === '1' ? [] : [`${rolls} attack rolls.`]),
      ]}
    />
  );
}

const gapText = ({ engaged, feet }: { engaged: boolean; feet: number }): string =>
  engaged ? 'In melee' : `${feet} feet apart`;

/** The two sides face to face, the viewer's nearest. */
export function Ranks(): ReactNode {
  const { view } = useControls();
  const [pointed, point] = useState<string>();
  const { battle } = view;
  const near = view.side ?? PARTY;
  const rank = (side: number, which: 'front' | 'rear'): ReactNode => {
    const front = battle?.ranks[side]?.front;
    const standing = (creature: Creature): boolean => (front ? front.includes(creature.id) : isStanding(creature));
    const members = lineOf(view, side)
      .filter((each) => each.status !== 'gone' && standing(each) === (which === 'front'))
      .sort((a, b) => Number(isStanding(b)) - Number(isStanding(a)));
    return (
      members.length > 0 && (
        <div
          className="delving-rank"
          role="group"
          data-near={side === near}
          aria-label={`${side === near ? 'Near' : 'Far'} side, ${which} rank`}
        >
          {members.map((creature) => (
            <Counter key={creature.id} creature={creature} onPoint={point} />
          ))}
        </div>
      )
    );
  };
  const far = near === PARTY ? REFEREE : PARTY;
  return (
    <>
      <div className="delving-battle">
        <div className="paper delving-ranks" data-engaged={battle?.engaged ?? true}>
          {rank(far, 'rear')}
          {rank(far, 'front')}
          <p className="caption delving-gap">{battle ? gapText(battle) : 'The field'}</p>
          {rank(near, 'front')}
          {rank(near, 'rear')}
        </div>
      </div>
      {battle && <Sum pointed={pointed} />}
    </>
  );
}
