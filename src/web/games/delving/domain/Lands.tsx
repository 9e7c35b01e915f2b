import { type ReactNode, useState } from 'react';
import { listed } from '../../../../core/words.ts';
import {
  GOLD_A_SETTLER,
  type Improvement,
  IMPROVEMENT_IDS,
  IMPROVEMENTS,
  MOST_INVESTMENT,
} from '../../../../games/delving/domain/index.ts';
import { amount } from '../../../../games/delving/index.ts';
import { Select } from '../../../widgets/fields.tsx';
import { ActionButton } from '../answers.tsx';
import { Entry, numbered } from '../Entry.tsx';
import type { PageProps } from './Holding.tsx';

/** A holding's villages, and what its lord can do for them or to them. */
export function Lands({ holding: { id, villages, improvements = {} } }: PageProps): ReactNode {
  const [sort, setSort] = useState(IMPROVEMENT_IDS[0]);
  const made = IMPROVEMENT_IDS.flatMap((each) =>
    improvements[each] ? `${amount(improvements[each])} gp on ${IMPROVEMENTS[each].name.toLowerCase()}` : [],
  );
  return (
    <>
      <h3>Villages</h3>
      <p>
        {listed(villages.map((village) => `${village.name} (${village.people})`)) ||
          'None yet. Settlers come to a stronghold that is patrolled.'}
      </p>
      <div className="actions">
        <ActionButton action={{ type: 'levy', holding: id }}>Levy an extra month’s taxes, and anger them</ActionButton>
      </div>
      <h3>Improvements</h3>
      <p className="muted">
        The referee says whether a venture thrives, which the first of each sort is likely to. It then draws a settler
        for each {GOLD_A_SETTLER} gp.
      </p>
      {made.length > 0 && <p>So far: {listed(made)}.</p>}
      <Entry
        label="Gold pieces"
        verb="Invest"
        initial="1000"
        actionFor={numbered(MOST_INVESTMENT, (gold) => ({ type: 'invest', holding: id, sort, gold }))}
      >
        <Select
          label="Spent on"
          choices={IMPROVEMENT_IDS.map((value) => ({ value, label: IMPROVEMENTS[value].name }))}
          value={sort}
          onChange={(value) => setSort(value as Improvement)}
        />
      </Entry>
    </>
  );
}
