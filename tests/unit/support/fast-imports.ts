// Vitest reaches each import through a getter, which makes the searches several times slower than they are
// in the build. No export of these modules is ever reassigned, so a plain value does as well.
const HOT = import.meta.glob(['../../../src/core/rules/*.ts', '../../../src/core/ai/**/*.ts'], {
  eager: true,
});

for (const exports of Object.values(HOT)) {
  for (const [name, value] of Object.entries(exports)) Object.defineProperty(exports, name, { value });
}
