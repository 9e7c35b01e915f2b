import { type ReactNode, useState } from 'react';
import type { Passage } from '../../core/write-up.ts';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { TextField } from '../widgets/fields.tsx';

interface RewriteDialogProps {
  readonly passage: Passage;
  onDone(passage: Passage): void;
  onClose(): void;
}

export function RewriteDialog({ passage, onDone, onClose }: RewriteDialogProps): ReactNode {
  const [title, setTitle] = useState(passage.title);
  const [prose, setProse] = useState(passage.prose);
  const [notes, setNotes] = useState(passage.lines.join('\n'));
  const keep = (): void => {
    const lines = notes.split('\n').map((line) => line.trim());
    onDone({ title: title.trim(), prose: prose.trim(), lines: lines.filter(Boolean) });
    onClose();
  };
  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button primary refusal={title.trim() ? undefined : 'It needs a name.'} onPress={keep}>
        Keep
      </Button>
    </>
  );
  return (
    <Dialog title={`Rewrite ${passage.title}`} wide footer={footer} onClose={onClose}>
      <div className="screen-rewrite">
        <TextField label="Name" value={title} onChange={setTitle} />
        <label className="field">
          <span className="caption">Description</span>
          <textarea rows={4} value={prose} onChange={({ target }) => setProse(target.value)} />
        </label>
        <label className="field">
          <span className="caption">Notes, one to a line</span>
          <textarea rows={7} value={notes} onChange={({ target }) => setNotes(target.value)} />
        </label>
        <small className="muted">Words before a colon print bold, and “hp 4, 6” prints as boxes.</small>
      </div>
    </Dialog>
  );
}
