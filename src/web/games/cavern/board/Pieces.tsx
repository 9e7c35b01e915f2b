import type { ReactNode } from 'react';
import chest from '~icons/locked-chest';
import crossbones from '~icons/crossed-bones';
import exitDoor from '~icons/exit-door';
import fallingRocks from '~icons/falling-rocks';
import featheredWing from '~icons/feathered-wing';
import hole from '~icons/hole';
import hood from '~icons/hood';
import stars from '~icons/knocked-out-stars';
import meat from '~icons/meat';
import openChest from '~icons/open-chest';
import person from '~icons/person';
import poison from '~icons/poison-bottle';
import sparkles from '~icons/sparkles';
import stoneBlock from '~icons/stone-block';
import wolfTrap from '~icons/wolf-trap';
import { sumBy } from '../../../../core/lists.ts';
import type { CavernView, Model } from '../../../../games/cavern/state.ts';
import { Prop, type Stride, Token } from '../../../widgets/dungeon/index.ts';
import { sheetIcon } from '../icons.ts';
import type { Beat } from './timeline.ts';

const TRAP_ICONS = { pit: hole, dart: wolfTrap, block: fallingRocks };
const BYSTANDERS = 2;

function markOf(model: Model): string | undefined {
  if (model.vit <= 0) return undefined;
  if (model.shaken) return stars;
  if (model.feeding > 0) return meat;
  if (model.aloft) return featheredWing;
  if (model.hidden) return hood;
  if (model.venom > 0) return poison;
  return model.effects.length > 0 ? sparkles : undefined;
}

function lookOf({ phase, half }: CavernView, model: Model): 'down' | 'spent' | undefined {
  if (model.vit <= 0) return 'down';
  return phase === 'encounter' && model.side === half && model.done ? 'spent' : undefined;
}

function strideOf({ id }: Model, step: number, beats: readonly Beat[]): Stride | undefined {
  const moves = beats.flatMap(({ event, length }) =>
    event.type === 'move' && event.who.id === id ? [{ ...event, length }] : [],
  );
  if (moves.length === 0) return undefined;
  return {
    key: step,
    path: moves.flatMap(({ path }) => path),
    milliseconds: sumBy(moves, ({ length }) => length),
  };
}

/** What only the Games Master's side of the screen shows. */
function Secrets({ view: { secrets, findings } }: { readonly view: CavernView }): ReactNode {
  if (!secrets) return null;
  const unknown = (known: readonly { at: number }[]) => (thing: { at: number }) =>
    !known.some(({ at }) => at === thing.at);
  return (
    <>
      {secrets.crawl.traps.filter(unknown(findings.traps)).map(({ at, kind }) => (
        <Prop key={`trap ${at}`} at={at} icon={TRAP_ICONS[kind]} look="spent" />
      ))}
      {secrets.crawl.chests.filter(unknown(findings.chests)).map(({ at }) => (
        <Prop key={`chest ${at}`} at={at} icon={chest} look="spent" />
      ))}
      {secrets.crawl.people.filter(unknown(findings.people)).map(({ at }) => (
        <Token key={`person ${at}`} at={at} icon={person} side={BYSTANDERS} look="ghost" />
      ))}
      {secrets.lurking
        .flatMap(({ members }) => members)
        .map(({ at, sheet }, index) => (
          <Token key={index} at={at} icon={sheetIcon(sheet)} side={1} look="ghost" />
        ))}
    </>
  );
}

/** Everything that stands or lies on the map. */
export function Pieces({ view, step, beats }: { view: CavernView; step: number; beats: readonly Beat[] }): ReactNode {
  const { findings, record, models } = view;
  return (
    <>
      {record.fallen.map(({ id, at }) => at !== null && <Prop key={id} at={at} icon={crossbones} look="spent" />)}
      {findings.exit !== null && <Prop at={findings.exit} icon={exitDoor} />}
      {findings.traps.map(({ at, kind, state }) =>
        state === 'fallen' ? (
          <Prop key={at} at={at} icon={stoneBlock} />
        ) : (
          <Prop key={at} at={at} icon={TRAP_ICONS[kind]} look={state === 'armed' ? 'danger' : 'spent'} />
        ),
      )}
      {findings.chests.map(({ at, open, left }) => (
        <Prop key={at} at={at} icon={open ? openChest : chest} look={open && left.length === 0 ? 'spent' : undefined} />
      ))}
      {findings.people
        .filter(({ joined }) => !joined)
        .map(({ at, talked }) => (
          <Token key={at} at={at} icon={person} side={BYSTANDERS} badge={talked ? undefined : '?'} />
        ))}
      <Secrets view={view} />
      {models.map((model) => (
        <Token
          key={model.id}
          at={model.at}
          icon={sheetIcon(model.sheet)}
          side={model.side}
          badge={model.vit}
          mark={markOf(model)}
          look={lookOf(view, model)}
          stride={strideOf(model, step, beats)}
        />
      ))}
    </>
  );
}
