// Types for Alea, the only generator that we use. It is imported directly, because the package's main file also looks
// for Node's crypto and calls Math.random.
declare module 'seedrandom/lib/alea.js' {
  import type seedrandom from 'seedrandom';

  const alea: typeof seedrandom.alea;
  export default alea;
}
