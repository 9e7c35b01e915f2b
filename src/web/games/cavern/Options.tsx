import type { ReactNode } from 'react';
import { looseKey, wordsOf } from '../../../core/names.ts';
import { capitalized } from '../../../core/words.ts';
import { valueAt } from '../../../formats/checking.ts';
import { DIFFICULTIES, type Difficulty } from '../../../games/cavern/crawls/crawl.ts';
import { HOUSE_RULES } from '../../../games/cavern/setup/scenario.ts';
import { Select, Switch } from '../../widgets/fields.tsx';
import type { ScenarioEditorProps } from '../game-ui.ts';
import { withKey } from '../with-key.ts';

const HINTS: Readonly<Record<Difficulty, string>> = {
  gentle: 'A new party usually comes home.',
  'by-the-book': 'Stocked as the book advises.',
  grim: 'Expect to bury heroes.',
};
const CHOICES = DIFFICULTIES.map((value) => ({ value, label: capitalized(wordsOf(value)) }));

export function Options({ scenario, onChange }: ScenarioEditorProps): ReactNode {
  const [place, options] = [valueAt(scenario, ['place']), valueAt(scenario, ['options'])];
  const set = (key: string, value: unknown): void => onChange(withKey(scenario, key, value));
  const given = looseKey(String(valueAt(place, ['difficulty'])));
  const difficulty = DIFFICULTIES.find((each) => looseKey(each) === given) ?? 'by-the-book';
  const isKeyed = valueAt(place, ['key']) !== undefined;
  const setCrawl = (crawl: boolean): void => {
    const cleared = ['goal', 'options', 'start'].reduce((rest, key) => withKey(rest, key, undefined), scenario);
    onChange(withKey(cleared, 'place', crawl ? { difficulty: 'gentle' } : undefined));
  };
  return (
    <div className="cavern-options">
      {valueAt(place, ['map']) === undefined && (
        <Switch
          label="Explore a dungeon"
          hint="The Games Master brings its own monsters. Otherwise it is one fight between the two sides."
          value={place !== undefined}
          onChange={setCrawl}
        />
      )}
      {place === undefined ? (
        <Switch
          label="Start face to face"
          value={valueAt(scenario, ['start']) !== undefined}
          onChange={(on) => set('start', on ? 'engaged' : undefined)}
        />
      ) : (
        <>
          <Select
            label="Difficulty"
            hint={isKeyed ? 'For the crawls that follow this one.' : HINTS[difficulty]}
            choices={CHOICES}
            value={difficulty}
            onChange={(value) => set('place', withKey(place, 'difficulty', value))}
          />
          <Switch
            label="Seasoned start"
            hint={HOUSE_RULES.seasoned}
            value={valueAt(options, ['seasoned']) === true}
            onChange={(on) => set('options', withKey(options, 'seasoned', on || undefined))}
          />
        </>
      )}
    </div>
  );
}
