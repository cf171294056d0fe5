// Writes the library's types as one file, which needs no other package and works under every module resolution.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';

const DRAFTS = 'dist/types';
const OPTIONS =
  '--ignoreConfig --target es2023 --module esnext --moduleResolution bundler --strict --noCheck';

execSync(`tsc src/index.ts ${OPTIONS} --declaration --emitDeclarationOnly --outDir ${DRAFTS}`, {
  stdio: 'inherit',
});
const compilerOptions = { target: 'es2023', moduleResolution: 'bundler', types: [], skipLibCheck: true };
const { succeeded } = Extractor.invoke(
  ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: resolve(),
      mainEntryPointFilePath: `${DRAFTS}/index.d.ts`,
      compiler: { overrideTsconfig: { compilerOptions, files: [`${DRAFTS}/index.d.ts`] } },
      dtsRollup: { enabled: true, untrimmedFilePath: 'dist/library/index.d.ts' },
      newlineKind: 'lf',
    },
  }),
  {
    messageCallback(message) {
      message.handled = message.logLevel === 'info';
    },
  },
);
rmSync(DRAFTS, { recursive: true });
process.exitCode = succeeded ? 0 : 1;
