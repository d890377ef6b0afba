import { z } from "zod";

/** `off` changes nothing; `light` only shows and reshapes; `full` also folds. */
export const profileSchema = z.enum(["off", "light", "full"]);
export type Profile = z.infer<typeof profileSchema>;

/** Which shell commands may have their output compacted. */
export const shellPolicySchema = z.enum(["compact-all", "skip-all", "skip-file-content", "allow-safe-inventory"]);
export type ShellPolicy = z.infer<typeof shellPolicySchema>;
