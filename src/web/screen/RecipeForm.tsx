import { type ReactNode, useState } from 'react';
import { capitalized } from '../../core/words.ts';
import { Button } from '../widgets/Button.tsx';
import { type Choice, Select, TextField } from '../widgets/fields.tsx';
import { freshSeed, generatorOf, KIND_IDS, kindOf, LONGEST_SEED, MOST_IN_A_LIST, type Recipe } from './recipe.ts';

interface RecipeFormProps {
  readonly recipe: Recipe;
  onChange(recipe: Recipe): void;
  /** A longer or shorter list keeps what was done to it. */
  onCount(count: number): void;
}

function numbers(least: number, most: number): Choice[] {
  return Array.from({ length: most - least + 1 }, (_, index) => String(least + index)).map((value) => ({
    value,
    label: value,
  }));
}

function SeedField({ recipe, onChange }: Omit<RecipeFormProps, 'onCount'>): ReactNode {
  const [typed, setTyped] = useState(recipe.seed);
  const [shown, setShown] = useState(recipe.seed);
  if (shown !== recipe.seed) {
    setShown(recipe.seed);
    setTyped(recipe.seed);
  }
  const seed = typed.trim();
  const waits = seed !== '' && seed !== recipe.seed;
  const roll = (): void => onChange({ ...recipe, seed: waits ? seed : freshSeed() });
  return (
    <form
      className="screen-seed"
      onSubmit={(event) => {
        event.preventDefault();
        if (waits) roll();
      }}
    >
      <TextField label="Seed" value={typed} onChange={(text) => setTyped(text.slice(0, LONGEST_SEED))} />
      <Button primary onPress={roll}>
        {waits ? 'Roll this seed' : 'Roll another'}
      </Button>
    </form>
  );
}

export function RecipeForm({ recipe, onChange, onCount }: RecipeFormProps): ReactNode {
  const { plural, type } = kindOf(recipe.kind);
  const { levels, types = [] } = generatorOf(recipe.kind);
  const typeChoices = types.map((value) => ({ value, label: capitalized(value) }));
  return (
    <div className="screen-recipe panel">
      <div className="chips" role="group" aria-label="What to roll">
        {KIND_IDS.map((kind) => (
          <button
            key={kind}
            type="button"
            aria-pressed={kind === recipe.kind}
            onClick={() => kind !== recipe.kind && onChange({ kind, seed: recipe.seed })}
          >
            {kindOf(kind).label}
          </button>
        ))}
      </div>
      <div className="screen-fields">
        {levels && (
          <Select
            label="Level"
            choices={numbers(...levels)}
            value={String(recipe.level ?? levels[0])}
            onChange={(level) => onChange({ ...recipe, level: Number(level) })}
          />
        )}
        {type && (
          <Select
            label={type[0]}
            choices={[{ value: '', label: type[1] }, ...typeChoices]}
            value={recipe.type ?? ''}
            onChange={(chosen) => onChange({ ...recipe, type: chosen || undefined })}
          />
        )}
        {plural && (
          <Select
            label="How many"
            choices={numbers(1, MOST_IN_A_LIST)}
            value={String(recipe.count ?? 1)}
            onChange={(count) => onCount(Number(count))}
          />
        )}
        <SeedField recipe={recipe} onChange={onChange} />
      </div>
    </div>
  );
}
