import { type ReactNode, useState } from 'react';
import { When } from '../pages/When.tsx';
import { Button } from '../widgets/Button.tsx';
import { Confirm } from '../widgets/Confirm.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { kindOf } from './recipe.ts';
import { type Saved, shelved, unshelve } from './shelf.ts';

interface ShelfDialogProps {
  onOpen(saved: Saved, id: string): void;
  onClose(): void;
}

export function ShelfDialog({ onOpen, onClose }: ShelfDialogProps): ReactNode {
  const [sheets, setSheets] = useState(shelved);
  const [doomed, setDoomed] = useState<(typeof sheets)[number]>();
  const remove = async (id: string): Promise<void> => {
    unshelve(id);
    setSheets(shelved());
  };
  return (
    <Dialog title="Saved in this browser" onClose={onClose}>
      {sheets.length === 0 && <p className="muted">Nothing yet. Roll something and press Save.</p>}
      <ul className="screen-shelf">
        {sheets.map((saved) => (
          <li key={saved.id}>
            <div>
              <b>{saved.sheet.writeUp.title}</b>
              <small className="muted">
                {kindOf(saved.recipe.kind).label} · seed {saved.recipe.seed} · <When time={saved.savedAt} />
              </small>
            </div>
            <Button onPress={() => onOpen(saved, saved.id)}>Open</Button>
            <Button onPress={() => setDoomed(saved)}>Delete</Button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Delete this sheet?"
          verb="Delete"
          onConfirm={() => remove(doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          <p>{doomed.sheet.writeUp.title} will be gone from this browser, with whatever you rewrote.</p>
        </Confirm>
      )}
    </Dialog>
  );
}
