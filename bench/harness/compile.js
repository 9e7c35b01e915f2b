/** A module hook that compiles TypeScript as the build does, so that what is measured is what ships. */
import { readFile } from 'node:fs/promises';
import ts from 'typescript';

const compilerOptions = { target: 'es2023', module: 'esnext', verbatimModuleSyntax: true };

export async function load(url, context, nextLoad) {
  if (!url.endsWith('.ts')) return nextLoad(url, context);
  const { outputText } = ts.transpileModule(await readFile(new URL(url), 'utf8'), { compilerOptions });
  return { format: 'module', source: outputText, shortCircuit: true };
}
