/** How the recovery tool is declared to a model. It imports nothing, so a host's plugin can hold a copy. */

export interface RecoveryInput {
  id: string;
  range?: string | null | undefined;
  grep?: string | null | undefined;
  where?: string | null | undefined;
  about?: string | null | undefined;
}

type Parameter = { type: "string"; description: string };

export interface RecoveryDeclaration {
  description: string;
  inputSchema: { type: "object"; properties: Record<keyof RecoveryInput, Parameter>; required: string[] };
}

/** Plain JSON. It is sent with every request, so each word counts. */
export const RECOVERY: RecoveryDeclaration = {
  description:
    "Fetch text that was folded out of a tool result, or retired from an old result or call. Give only the id for all of it.",
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From the footer" },
      range: { type: "string", description: "Lines, as in 9-220" },
      grep: { type: "string", description: "Regular expression" },
      where: { type: "string", description: 'Condition on JSON rows, as in ms > 500 && status != "ok"' },
      about: { type: "string", description: "Words to find records by" },
    },
    required: ["id"],
  },
};
