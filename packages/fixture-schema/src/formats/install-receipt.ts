import { z } from "zod";
import { publish } from "../publish.js";

const insertion = z.object({
  sha256: z.string().describe("Of the settings file as `install` left it."),
  spans: z.array(z.object({ offset: z.int().min(0), length: z.int().min(0) })).describe("What was inserted, in order."),
});

/** What `pith install` did for one host, so that `uninstall` can undo it. It holds none of the user's settings. */
export const installReceiptSchema = publish(
  "install-receipt",
  z.object({
    version: z.literal(1),
    places: z.record(z.string(), z.object({ insertion: insertion.optional() })).describe("By settings folder."),
    created: z.array(z.string()).describe("The folders and settings files that did not exist before."),
    standIns: z.array(z.string()).optional().describe("The files on the PATH that stand in for the client."),
  }),
  { standalone: true },
);
export type InstallReceipt = z.infer<typeof installReceiptSchema>;
