/** `npm run soak` sets it, and plays every test file that imports this one. */
export const IS_BULK = process.env.BULK === "true";

/** How often a seeded test repeats: a sample in `npm test`, the bulk in `npm run soak`, or else `FUZZ_RUNS` times. */
export const runs = (sample, bulk) => Number(process.env.FUZZ_RUNS ?? (IS_BULK ? bulk : sample));
