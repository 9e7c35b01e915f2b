import { type ReactNode, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { navigate } from 'wouter/use-browser-location';
import type { Reader } from '../../core/generator.ts';
import { drawingOf } from '../../games/delving/referee/prep/chart.ts';
import { useTask } from '../shell/use-task.ts';
import { FailureDialog } from '../widgets/FailureDialog.tsx';
import { addressOf } from './address.ts';
import { Key } from './Key.tsx';
import { MapPanel } from './MapPanel.tsx';
import { type Changes, freshSeed, kindOf, type Prep, type Recipe, UNCHANGED } from './recipe.ts';
import { RecipeForm } from './RecipeForm.tsx';
import { sheetOf } from './sheet.ts';
import { isShelved, shelve } from './shelf.ts';
import { Toolbar } from './Toolbar.tsx';

interface WorkbenchProps {
  readonly prep: Prep;
  /** Its place on the shelf, if it has one. */
  readonly savedAs: string | undefined;
}

function colophonOf({ kind, level, type, seed }: Recipe): string {
  return ['Tenfoot', kindOf(kind).label, level && `level ${level}`, type, `seed ${seed}`].filter(Boolean).join(' · ');
}

/** Every change is a new address, so the browser's Back undoes it. */
export function Workbench({ prep, savedAs }: WorkbenchProps): ReactNode {
  const { recipe, changes } = prep;
  const sheet = useMemo(() => sheetOf(prep), [prep]);
  const drawing = useMemo(() => sheet.chart && drawingOf(sheet.chart, sheet.writeUp.parts), [sheet]);
  const [chosenReader, setReader] = useState<Reader>('referee');
  const reader = drawing ? chosenReader : 'referee';
  const saving = useTask();
  const change = (next: Changes): void => navigate(addressOf({ recipe, changes: next }, savedAs));
  const save = async (): Promise<void> => {
    const id = savedAs ?? freshSeed();
    shelve(id, prep, sheet);
    navigate(addressOf(prep, id), { replace: true });
  };
  const printFor = (whom: Reader): void => {
    flushSync(() => setReader(whom));
    print();
  };
  return (
    <div className="screen" data-reader={reader}>
      <RecipeForm
        recipe={recipe}
        onChange={(next) => navigate(addressOf({ recipe: next, changes: UNCHANGED }))}
        onCount={(count) => navigate(addressOf({ recipe: { ...recipe, count }, changes }, savedAs))}
      />
      {changes.frozen && (
        <p className="screen-frozen panel">
          This version of Tenfoot rolls that seed differently, so the sheet is kept just as it was saved. It can be
          rewritten and printed, but not rerolled.
        </p>
      )}
      <Toolbar
        {...{ prep, sheet, drawing }}
        isSaved={savedAs !== undefined && isShelved(savedAs, prep)}
        onChange={change}
        onSave={() => saving.run(save)}
        onPrint={printFor}
      />
      <div className="screen-sheet" data-charted={drawing !== undefined}>
        {drawing && <MapPanel drawing={drawing} title={sheet.writeUp.title} reader={reader} onReader={setReader} />}
        {reader === 'referee' && (
          <Key writeUp={sheet.writeUp} colophon={colophonOf(recipe)} changes={changes} onChange={change} />
        )}
      </div>
      <FailureDialog title="It could not be saved" task={saving} />
    </div>
  );
}
