/** The conversations that have a journal in a store. */
import { sep } from "node:path";
import type { Journals } from "@pith/ccr-cache";
import type { ListedConversation, StatsReport } from "@pith/fixture-schema";
import { type RecordedRequest, readJournal } from "@pith/router-policy";

export interface Sources {
  journals: Journals;
  /** The statistics' rows, so that a conversation has the same figures here as there. */
  bills?: StatsReport["bill"]["conversations"] | undefined;
}

export interface ListOptions extends Sources {
  host?: string | undefined;
  /** A whole path. Conversations in folders under it count too. */
  project?: string | undefined;
  limit: number;
}

/** The latest first. */
export async function listConversations({
  host,
  project,
  limit,
  ...sources
}: ListOptions): Promise<ListedConversation[]> {
  const isInProject = (folder = ""): boolean =>
    project === undefined || `${folder}${sep}`.startsWith(project.endsWith(sep) ? project : project + sep);
  const found: ListedConversation[] = [];
  for (const { id } of await sources.journals.list()) {
    if (found.length >= limit) break;
    const branches = await readJournal(sources.journals, id);
    const one = branches[0] && summaryOf(id, branches[0](), branches.length, sources);
    if (one && (host === undefined || one.host === host) && isInProject(one.project)) found.push(one);
  }
  return found.sort((a, b) => b.at - a.at);
}

/** The ids that begin with this text, the latest first. */
export async function findConversations(journals: Journals, start: string): Promise<string[]> {
  const ids: string[] = [];
  // A store keeps other logs among its journals.
  for (const { id } of await journals.list())
    if (id.startsWith(start.toLowerCase()) && (await readJournal(journals, id)).length > 0) ids.push(id);
  return ids;
}

export function summaryOf(
  id: string,
  path: readonly RecordedRequest[],
  branches: number,
  { bills }: Sources,
): ListedConversation {
  const records = path.map(({ record }) => record);
  const { name: _name, host: _host, at: _at, ...bill } = bills?.find(({ name }) => name === id) ?? {};
  return {
    id,
    ...records.find(({ origin }) => origin)?.origin,
    at: records.findLast(({ at }) => at !== undefined)?.at ?? 0,
    length: records.filter(({ isRetry }) => !isRetry).length,
    branches,
    ...("requests" in bill && { bill: bill as NonNullable<ListedConversation["bill"]> }),
  };
}
