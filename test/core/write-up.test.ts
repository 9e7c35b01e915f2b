import { expect, it } from 'vitest';
import { markdownOf } from '../../src/core/write-up.ts';

it('writes Markdown in which a referee’s markup stays text', () => {
  const part = { id: '1', key: '1', title: '<b>Hall</b> #', prose: '# Big\n1. one\n---\n    ```', lines: [] };
  const lines = ['*Trap*: [pit](http://x) &amp;', '- | a |\n> b'];
  expect(markdownOf({ title: '![x](y)', prose: '', lines, parts: [part] }).split('\n\n')).toEqual([
    '## !\\[x\\](y)',
    '- **\\*Trap\\*:** \\[pit\\](http://x) \\&amp;\n- \\- \\| a \\| \\> b',
    '### 1. \\<b\\>Hall\\</b\\> \\#',
    '\\# Big',
    '1\\. one',
    '\\---',
    '\\`\\`\\`',
  ]);
});
