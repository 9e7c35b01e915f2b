// The content security policy forbids zod's compiled parsers. Zod reads this when a game brings it in.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
