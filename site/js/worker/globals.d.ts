// Constants that the build defines for the two workers.

interface RuntimeFile {
  url: string;
  size: number;
  /** Its gzipped size, which is its share of the progress bar. */
  transfer: number;
}

declare const RUNTIME: { script: RuntimeFile; wasm: RuntimeFile; zip: RuntimeFile };

/** Every file that offline play needs, with its integrity hash. */
declare const FILES: Record<string, string>;
