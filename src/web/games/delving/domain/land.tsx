/** What a party can do about land, out of doors. */
import { type ReactNode, useState } from 'react';
import { holdingAt, landless } from '../../../../games/delving/domain/index.ts';
import { chartedHere, wildsIn } from '../../../../games/delving/index.ts';
import { knownStrongholds } from '../../../../games/delving/strongholds/index.ts';
import { distance } from '../../../../hex/index.ts';
import { Select } from '../../../widgets/fields.tsx';
import { type Answer, type Controls, useControls } from '../controls.ts';
import { EntryDialog } from '../Entry.tsx';
import { callingText } from '../party/words.ts';
import { LedgerDialog } from './Ledger.tsx';

/** The strongholds of others are listed within so many hexes. */
const NEARBY = 3;

function ClaimDialog(): ReactNode {
  const heroes = landless(useControls().view);
  const [figure, setFigure] = useState(heroes[0]?.id ?? '');
  return (
    <EntryDialog
      title="Stake out a stronghold"
      label="Its name"
      verb="Stake it out"
      longest={40}
      actionFor={(name) => ({ type: 'claim', figure, name })}
    >
      <Select
        label="Its lord"
        choices={heroes.map((hero) => ({ value: hero.id, label: `${hero.name}, ${callingText(hero).toLowerCase()}` }))}
        value={figure}
        onChange={setFigure}
      />
      <small className="muted ledger-note">
        The survey takes a day. Below the 9th level it needs the ruler’s leave.
      </small>
    </EntryDialog>
  );
}

/** For the question's own buttons. */
export function siteAnswers({ view, refusal, open }: Controls): Answer[] {
  const holding = holdingAt(view, wildsIn(view).at);
  const unmaking: Answer[] = refusal({ type: 'unmake' }) ? [] : [{ action: { type: 'unmake' } }];
  if (!holding) return unmaking;
  const hunt: Answer = { action: { type: 'scour', holding: holding.id } };
  return [
    ...unmaking,
    holding.dens.length > 0 ? hunt : { label: 'Build…', onPress: () => open(<LedgerDialog opensAt="Build" />) },
  ];
}

/** For its Options. */
export function landAnswers({ view, open }: Controls): Answer[] {
  const { at } = wildsIn(view);
  const kind = holdingAt(view, at) ? 'own' : chartedHere(view)?.landmark?.kind;
  const nearby = knownStrongholds(view).filter((hex) => distance(at, hex.at) <= NEARBY);
  const homes = [...view.domain.holdings, ...nearby]
    .filter((seat) => seat.at !== at)
    .map(({ at: to }): Answer => ({ action: { type: 'travel', to } }));
  if (kind === 'village') return [...homes, { action: { type: 'plunder' } }];
  if (kind === 'stronghold') return [...homes, { action: { type: 'storm' } }];
  return kind ? homes : [...homes, { label: 'Stake out a stronghold here…', onPress: () => open(<ClaimDialog />) }];
}
