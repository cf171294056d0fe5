// Comlink ships these types only under the name of its CommonJS-era build.
declare module 'comlink/dist/esm/node-adapter.mjs' {
  export { default } from 'comlink/dist/esm/node-adapter';
}
