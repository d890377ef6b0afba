/** The package where there is no file system. */
export { isStored } from "./is-stored.js";
export { MemoryStore, type MemoryStoreOptions } from "./memory-store.js";
export { excerptFrom, openOriginal } from "./retrieve/excerpt.js";
export { type RetrieveOptions, retrieve, retrieveChunks } from "./retrieve/retrieve.js";
export type { Entry, Journals, ManagedStore, Original, Store } from "./store.js";
export { StoreError, type StoreErrorCode } from "./store-error.js";
