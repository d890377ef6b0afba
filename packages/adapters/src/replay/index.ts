export { formatChart } from "./chart.js";
export { filesIn, type LogFile, ownTranscripts, transcriptFolders } from "./find-files.js";
export { dearestFirst, formatReplayPage } from "./format-page.js";
export { formatReplay } from "./format-replay.js";
export { readThreads } from "./read-threads.js";
export { type Course, LOGGED_MODEL, type ReplayOptions, replay, type SetUp } from "./replay.js";
export type { LoggedModel, ReplayGroup, ReplayReport } from "./report.js";
export type { Call, Step, Thread, Usage } from "./thread.js";
export { type OnRecord, requestsOnRecord } from "./through-pith.js";
