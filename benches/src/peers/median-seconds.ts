import { measure } from "mitata";

/** The median time of a pass, after one to warm up. */
export async function medianSeconds(pass: () => Promise<void>): Promise<number> {
  await pass();
  return (await measure(pass, { min_samples: 5, warmup_samples: 0, min_cpu_time: 4e9 })).p50 / 1e9;
}
