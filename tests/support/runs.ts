/** `npm run soak` runs every test with `BULK`, and then plays campaigns outside Vitest. */
export const IS_BULK = process.env.BULK === "true" || !process.env.VITEST;

/** How often a seeded test repeats: a sample in `npm test`, the bulk in `npm run soak`, or else `FUZZ_RUNS` times. */
export const runs = (sample, bulk) => Number(process.env.FUZZ_RUNS ?? (IS_BULK ? bulk : sample));

/** The cases of a test that repeats one check: those that `isSample` picks in `npm test`, and all in `npm run soak`. */
export const sampleOf = (cases, isSample) => (IS_BULK ? cases : cases.filter(isSample));
