import { z } from "zod";

/** `off` changes nothing; `light` only shows and reshapes; `full` also folds. */
export const profileSchema = z.enum(["off", "light", "full"]);
export type Profile = z.infer<typeof profileSchema>;

/** Which shell commands may have their output compacted. */
export const shellPolicySchema = z.enum(["compact-all", "skip-all", "skip-file-content", "allow-safe-inventory"]);
export type ShellPolicy = z.infer<typeof shellPolicySchema>;

const positive = z.int().min(1);

/** What shapes a view: in the config, in a request to `pith reduce-json` and in a golden fixture. */
export const viewSettings = {
  profile: profileSchema
    .optional()
    .describe("`off` changes nothing, `light` says the same in fewer tokens, and `full` also folds. Default `full`."),
  shellPolicy: shellPolicySchema
    .optional()
    .describe(
      "Which shell commands are compacted. The default, `skip-file-content`, takes all but those that print a file. `allow-safe-inventory` also leaves out sequences and commands that write, `skip-all` takes none, and `compact-all` takes printed files too.",
    ),
  budget: positive
    .optional()
    .describe("The tokens past which lines that are not routine are folded too. Default 4000."),
  minSaving: z
    .int()
    .min(0)
    .optional()
    .describe("The tokens that a view must save to leave anything out. Default 500, and 0 in a golden fixture."),
  maxChars: positive.optional().describe("A hard cap on a view's length, footer included."),
  maxLines: positive.optional().describe("A hard cap on a view's lines, footer included."),
};
